<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-shaderlab">
    <comment>ShaderLab shader</comment>
    <comment xml:lang="zh_CN">ShaderLab 着色器</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.shader"/>
  </mime-type>
  <mime-type type="application/x-sheen-material">
    <comment>Sheen material</comment>
    <comment xml:lang="zh_CN">Sheen 材质</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.sheenmat"/>
  </mime-type>
  <mime-type type="application/x-unity-material">
    <comment>Unity material</comment>
    <comment xml:lang="zh_CN">Unity 材质</comment>
    <!-- MATLAB has the same extension, so the content decides. -->
    <glob pattern="*.mat" weight="40"/>
    <magic priority="60">
      <match type="string" offset="0:128" value="--- !u!21 "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-unity-scene">
    <comment>Unity scene or prefab</comment>
    <comment xml:lang="zh_CN">Unity 场景或预制件</comment>
    <glob pattern="*.unity"/>
    <glob pattern="*.prefab"/>
  </mime-type>
  <mime-type type="application/x-unitypackage">
    <comment>Unity package</comment>
    <comment xml:lang="zh_CN">Unity 资源包</comment>
    <sub-class-of type="application/gzip"/>
    <glob pattern="*.unitypackage"/>
  </mime-type>
</mime-info>
