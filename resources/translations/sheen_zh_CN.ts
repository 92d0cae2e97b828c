<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
<name>sheen</name>
<message><source>this folder holds no shaders or materials</source><translation>此文件夹中没有着色器或材质</translation></message>
<message><source>Checking</source><translation>正在检查</translation></message>
<message><source>{} of {} files passed</source><translation>{} 个文件通过，共 {} 个</translation></message>
<message><source>'{}' is not one of {}</source><translation>“{}”不是以下之一：{}</translation></message>
<message><source>'{}' is not a number from {} to {}</source><translation>“{}”不是 {} 到 {} 之间的数</translation></message>
<message><source>'{}' is not a whole number</source><translation>“{}”不是整数</translation></message>
<message><source>'{}' is not NAME=VALUE</source><translation>“{}”不是 NAME=VALUE 的形式</translation></message>
<message><source>'{}' is not a size such as 1920x1080</source><translation>“{}”不是 1920x1080 这样的尺寸</translation></message>
<message><source>a side is over the limit of {} pixels</source><translation>边长超过了 {} 像素的上限</translation></message>
<message><source>no such include folder</source><translation>没有这个包含文件夹</translation></message>
<message><source>this is not Unity's CGIncludes folder: it has no UnityCG.cginc</source><translation>这不是 Unity 的 CGIncludes 文件夹：其中没有 UnityCG.cginc</translation></message>
<message><source>no such file</source><translation>没有这个文件</translation></message>
<message><source>'{}' is not a command, file or folder{}</source><translation>“{}”不是命令、文件或文件夹{}</translation></message>
<message><source>'{}' must come after the command</source><translation>“{}”必须写在命令之后</translation></message>
<message><source>{} (see --help)</source><translation>{}（参见 --help）</translation></message>
<message><source>out of memory</source><translation>内存不足</translation></message>
<message><source>the output's name must end in .sheenmat</source><translation>输出文件名必须以 .sheenmat 结尾</translation></message>
<message><source>the scene has no material to export</source><translation>场景中没有可导出的材质</translation></message>
<message><source>'{}' is a texture, so --set needs the path of a picture</source><translation>“{}”是纹理，--set 需要图片的路径</translation></message>
<message><source>'{}' is a number, so --set needs one number, such as 0.5</source><translation>“{}”是数值，--set 需要一个数，例如 0.5</translation></message>
<message><source>'{}' is a colour or a vector, so --set needs numbers such as 1,0.5,0,1</source><translation>“{}”是颜色或向量，--set 需要 1,0.5,0,1 这样的数</translation></message>
<message><source>cannot set '{}': {}</source><translation>无法设置“{}”：{}</translation></message>
<message><source>no shader here has a property called '{}'{}</source><translation>这里的着色器都没有名为“{}”的属性{}</translation></message>
<message><source>no shader here has a keyword called '{}'{}</source><translation>这里的着色器都没有名为“{}”的关键字{}</translation></message>
<message><source>the scene has no object for --mesh to replace</source><translation>场景中没有可供 --mesh 替换的物体</translation></message>
<message><source>'{}' is neither a built-in mesh nor a model file{}</source><translation>“{}”既不是内置网格，也不是模型文件{}</translation></message>
<message><source>Rendering</source><translation>渲染</translation></message>
<message><source>JPEG cannot be transparent; write .png or .exr</source><translation>JPEG 不支持透明；请输出 .png 或 .exr</translation></message>
<message><source>cannot write to standard output</source><translation>无法写入标准输出</translation></message>
<message><source>Code</source><translation>代码</translation></message>
<message><source>Problems</source><translation>问题</translation></message>
<message><source>Generated Code</source><translation>生成的代码</translation></message>
<message><source>Keep Mine</source><translation>保留我的版本</translation></message>
<message><source>Load from Disk</source><translation>从磁盘载入</translation></message>
<message><source>%1 changed on disk while you were editing it.</source><translation>编辑期间，%1 在磁盘上被修改了。</translation></message>
<message><source>%1, last edited %2</source><translation>%1，最后编辑于 %2</translation></message>
<message><source>Sheen ended with unsaved edits. Bring them back?</source><translation>Sheen 退出时有未保存的修改。要恢复吗？</translation></message>
<message><source>Restore</source><translation>恢复</translation></message>
<message><source>Discard</source><translation>放弃</translation></message>
<message><source>Ask Next Time</source><translation>下次再问</translation></message>
<message><source>Save your changes first?</source><translation>先保存修改吗？</translation></message>
<message><source>Save</source><translation>保存</translation></message>
<message><source>Cancel</source><translation>取消</translation></message>
<message><source>&amp;File</source><translation>文件(&amp;F)</translation></message>
<message><source>&amp;Edit</source><translation>编辑(&amp;E)</translation></message>
<message><source>&amp;Code</source><translation>代码(&amp;C)</translation></message>
<message><source>&amp;Scene</source><translation>场景(&amp;S)</translation></message>
<message><source>&amp;View</source><translation>视图(&amp;V)</translation></message>
<message><source>&amp;Help</source><translation>帮助(&amp;H)</translation></message>
<message><source>&amp;New</source><translation>新建(&amp;N)</translation></message>
<message><source>&amp;Open…</source><translation>打开(&amp;O)…</translation></message>
<message><source>Open &amp;Recent</source><translation>最近打开(&amp;R)</translation></message>
<message><source>&amp;Save</source><translation>保存(&amp;S)</translation></message>
<message><source>Save Code As…</source><translation>代码另存为…</translation></message>
<message><source>Save Material As…</source><translation>材质另存为…</translation></message>
<message><source>Save Scene As…</source><translation>场景另存为…</translation></message>
<message><source>&amp;Export</source><translation>导出(&amp;E)</translation></message>
<message><source>Close Tab</source><translation>关闭标签页</translation></message>
<message><source>&amp;Quit</source><translation>退出(&amp;Q)</translation></message>
<message><source>Surface Shader</source><translation>表面着色器</translation></message>
<message><source>Unlit Shader</source><translation>无光照着色器</translation></message>
<message><source>Fixed-Function Shader</source><translation>固定管线着色器</translation></message>
<message><source>Image Effect</source><translation>屏幕特效</translation></message>
<message><source>Clear the List</source><translation>清空列表</translation></message>
<message><source>&amp;Undo</source><translation>撤销(&amp;U)</translation></message>
<message><source>&amp;Redo</source><translation>重做(&amp;R)</translation></message>
<message><source>&amp;Undo %1</source><translation>撤销(&amp;U) %1</translation></message>
<message><source>&amp;Redo %1</source><translation>重做(&amp;R) %1</translation></message>
<message><source>Cu&amp;t</source><translation>剪切(&amp;T)</translation></message>
<message><source>&amp;Copy</source><translation>复制(&amp;C)</translation></message>
<message><source>&amp;Paste</source><translation>粘贴(&amp;P)</translation></message>
<message><source>&amp;Find…</source><translation>查找(&amp;F)…</translation></message>
<message><source>Replace…</source><translation>替换…</translation></message>
<message><source>Find Next</source><translation>查找下一个</translation></message>
<message><source>Find Previous</source><translation>查找上一个</translation></message>
<message><source>Toggle Comment</source><translation>切换注释</translation></message>
<message><source>Complete the Word</source><translation>自动补全</translation></message>
<message><source>Show the Parameters</source><translation>显示参数</translation></message>
<message><source>Explain the Word</source><translation>解释此词</translation></message>
<message><source>Quick Fix…</source><translation>快速修复…</translation></message>
<message><source>Go to Definition</source><translation>转到定义</translation></message>
<message><source>Outline…</source><translation>大纲…</translation></message>
<message><source>Probe the Value</source><translation>探查数值</translation></message>
<message><source>Show Generated Code</source><translation>显示生成的代码</translation></message>
<message><source>Raise the Number</source><translation>增大数字</translation></message>
<message><source>Lower the Number</source><translation>减小数字</translation></message>
<message><source>Pick the Colour…</source><translation>拾取颜色…</translation></message>
<message><source>Go to Line…</source><translation>转到行…</translation></message>
<message><source>Go to Line</source><translation>转到行</translation></message>
<message><source>Line:</source><translation>行号：</translation></message>
<message><source>Go to Next Problem</source><translation>转到下一个问题</translation></message>
<message><source>Fold or Unfold</source><translation>折叠或展开</translation></message>
<message><source>Unfold All</source><translation>全部展开</translation></message>
<message><source>Go to Matching Brace</source><translation>转到匹配的括号</translation></message>
<message><source>Command Palette…</source><translation>命令面板…</translation></message>
<message><source>&amp;Panels</source><translation>面板(&amp;P)</translation></message>
<message><source>Reset the Layout</source><translation>重置布局</translation></message>
<message><source>Full Screen</source><translation>全屏</translation></message>
<message><source>Larger Code</source><translation>放大代码</translation></message>
<message><source>Smaller Code</source><translation>缩小代码</translation></message>
<message><source>Usual Code Size</source><translation>默认代码大小</translation></message>
<message><source>Wrap Long Lines</source><translation>自动换行</translation></message>
<message><source>Switch between Dark and Light</source><translation>切换深色与浅色</translation></message>
<message><source>&amp;Language</source><translation>语言(&amp;L)</translation></message>
<message><source>As the System</source><translation>跟随系统</translation></message>
<message><source>The language changes when Sheen next starts.</source><translation>语言将在下次启动 Sheen 时切换。</translation></message>
<message><source>Viewport</source><translation>视口</translation></message>
<message><source>Show or Hide</source><translation>显示或隐藏</translation></message>
<message><source>Mouse and Keys</source><translation>鼠标与按键</translation></message>
<message><source>Drag in the viewport, or arrow keys</source><translation>在视口中拖动，或按方向键</translation></message>
<message><source>Orbit</source><translation>环绕</translation></message>
<message><source>Middle drag, or with Shift</source><translation>中键拖动，或按住 Shift 拖动</translation></message>
<message><source>Pan</source><translation>平移</translation></message>
<message><source>Wheel, or + and −</source><translation>滚轮，或 + 和 −</translation></message>
<message><source>Zoom</source><translation>缩放</translation></message>
<message><source>Right drag, or Ctrl and arrow keys</source><translation>右键拖动，或 Ctrl 加方向键</translation></message>
<message><source>Swing the light</source><translation>转动光源</translation></message>
<message><source>Click an object or a light</source><translation>单击物体或光源</translation></message>
<message><source>Ctrl+drag a number in the code</source><translation>按住 Ctrl 拖动代码中的数字</translation></message>
<message><source>Change it</source><translation>改变数值</translation></message>
<message><source>Click a swatch beside the code</source><translation>单击代码旁的色块</translation></message>
<message><source>Pick that colour</source><translation>拾取该颜色</translation></message>
<message><source>Ctrl+click a name</source><translation>按住 Ctrl 单击名称</translation></message>
<message><source>Go to its definition</source><translation>转到其定义</translation></message>
<message><source>Select an expression, then Ctrl+E</source><translation>选中表达式后按 Ctrl+E</translation></message>
<message><source>See its value on the mesh</source><translation>在网格上查看其值</translation></message>
<message><source>About Sheen</source><translation>关于 Sheen</translation></message>
<message><source>A shader playground and material editor for Unity ShaderLab files.</source><translation>面向 Unity ShaderLab 文件的着色器试验场与材质编辑器。</translation></message>
<message><source>The program is under the GPL, version 3. The presets and the include library are under the MIT licence.</source><translation>本程序采用 GPL 第 3 版许可。预设和包含库采用 MIT 许可。</translation></message>
<message><source>Type a command</source><translation>输入命令</translation></message>
<message><source>Project</source><translation>项目</translation></message>
<message><source>Open Project Folder…</source><translation>打开项目文件夹…</translation></message>
<message><source>Open Unity Package…</source><translation>打开 Unity 资源包…</translation></message>
<message><source>Open a Unity Package</source><translation>打开 Unity 资源包</translation></message>
<message><source>Screenshot…</source><translation>截图…</translation></message>
<message><source>Screenshot to Clipboard</source><translation>截图到剪贴板</translation></message>
<message><source>Frame Sequence…</source><translation>序列帧…</translation></message>
<message><source>Turntable…</source><translation>转台动画…</translation></message>
<message><source>Unity Material with Shader and Textures…</source><translation>Unity 材质（含着色器和纹理）…</translation></message>
<message><source>Unity Package…</source><translation>Unity 资源包…</translation></message>
<message><source>Sheen Material…</source><translation>Sheen 材质…</translation></message>
<message><source>GLSL…</source><translation>GLSL…</translation></message>
<message><source>Bake a Cubemap…</source><translation>烘焙立方体贴图…</translation></message>
<message><source>Compare Before and After Tuning</source><translation>对比调整前后</translation></message>
<message><source>Compare With and Without Effects</source><translation>对比有无特效</translation></message>
<message><source>Compare With the Deferred Path</source><translation>与延迟渲染路径对比</translation></message>
<message><source>Desktop</source><translation>桌面</translation></message>
<message><source>Phone: half</source><translation>手机：half</translation></message>
<message><source>Old phone: fixed</source><translation>旧手机：fixed</translation></message>
<message><source>Precision</source><translation>精度</translation></message>
<message><source>Compare Phone and Desktop Precision</source><translation>对比手机与桌面精度</translation></message>
<message><source>--losses needs --precision half or --precision fixed</source><translation>--losses 需要 --precision half 或 --precision fixed</translation></message>
<message><source>rounding changes {:.1f}% of the pixels, by up to {}/255</source><translation>舍入改变了 {:.1f}% 的像素，最多相差 {}/255</translation></message>
<message><source>overflow changes {:.1f}% of the pixels, by up to {}/255</source><translation>溢出改变了 {:.1f}% 的像素，最多相差 {}/255</translation></message>
<message><source>a value overflows, although this picture does not show it</source><translation>有值溢出，但在当前画面中看不出来</translation></message>
<message><source>in the generated code: {}</source><translation>在生成的代码中：{}</translation></message>
<message><source>Widen to float</source><translation>提升为 float</translation></message>
<message><source>Overflows</source><translation>溢出</translation></message>
<message><source>±%1 in %2% of pixels</source><translation>%2% 的像素 ±%1</translation></message>
<message><source>List the Lines That Lose Precision</source><translation>列出损失精度的代码行</translation></message>
<message><source>Measure Again</source><translation>重新测量</translation></message>
<message><source>Widen All</source><translation>全部提升</translation></message>
<message><source>Widen</source><translation>提升精度</translation></message>
<message><source>Show the desktop's picture left of a divider</source><translation>在分隔线左侧显示桌面精度的画面</translation></message>
<message><source>Show what differs from the desktop's picture</source><translation>显示与桌面精度画面的差异</translation></message>
<message><source>Lossy lines</source><translation>损失精度的行</translation></message>
<message><source>Measuring…</source><translation>正在测量…</translation></message>
<message><source>Not measured</source><translation>未能测量</translation></message>
<message><source>Lossy lines: %1, at t = %2</source><translation>损失精度的行：%1（t = %2）</translation></message>
<message><source>No line of your shaders overflows, or loses enough to see in this picture.</source><translation>你的着色器中没有哪一行溢出，或在当前画面中造成可见的精度损失。</translation></message>
<message><source>Phone precision</source><translation>手机精度</translation></message>
<message><source>Scrolling in Half</source><translation>half 精度下的滚动</translation></message>
<message><source>UVs that break up as time grows.</source><translation>随时间增长而逐渐破碎的 UV。</translation></message>
<message><source>Highlight in Half</source><translation>half 精度下的高光</translation></message>
<message><source>A tight highlight that falls into bands.</source><translation>集中的高光出现色带。</translation></message>
<message><source>Minutes Played</source><translation>已运行分钟数</translation></message>
<message><source>Wrap the Offset</source><translation>偏移量取小数部分</translation></message>
<message><source>A half has 11 bits, so the larger it is, the coarser its steps. UVs that scroll grow with time: on a phone the picture jerks, and then falls into blocks. Take frac() of the offset while it is still a float.</source><translation>half 只有 11 位有效数字，数值越大，步长越粗。滚动的 UV 随时间不断增大：在手机上，画面先是抖动，继而碎成色块。应趁偏移量还是 float 时对它取 frac()。</translation></message>
<message><source>Just below 1, a half moves in steps of 1/2048. A highlight raises such a number to a high power, which turns each step into a ring that a desktop never shows. Keep the normal and the halfway vector floats.</source><translation>在略小于 1 的地方，half 的步长是 1/2048。高光要对这样的数求高次幂，于是每一步都变成一圈色带，而桌面上从不会出现。应让法线和半角向量保持为 float。</translation></message>
<message><source>Inspector</source><translation>检视器</translation></message>
<message><source>Scene</source><translation>场景</translation></message>
<message><source>Effects</source><translation>特效</translation></message>
<message><source>Frame</source><translation>帧</translation></message>
<message><source>Gallery</source><translation>图库</translation></message>
<message><source>Open</source><translation>打开</translation></message>
<message><source>All files (*)</source><translation>所有文件 (*)</translation></message>
<message><source>Line %1, column %2</source><translation>第 %1 行，第 %2 列</translation></message>
<message><source>%1 × %2  ·  draws: %3  ·  %4 ms</source><translation>%1 × %2  ·  绘制：%3  ·  %4 毫秒</translation></message>
<message><source>The code has changed since; try again.</source><translation>代码已有变动，请重试。</translation></message>
<message><source>There is nothing to fix.</source><translation>没有可修复的问题。</translation></message>
<message><source>Choose a fix</source><translation>选择一项修复</translation></message>
<message><source>Go to a property, pass or function</source><translation>转到属性、Pass 或函数</translation></message>
<message><source>This is built into the language.</source><translation>这是语言内置的。</translation></message>
<message><source>No definition was found.</source><translation>未找到定义。</translation></message>
<message><source>Cannot probe: %1</source><translation>无法探查：%1</translation></message>
<message><source>No code is open.

File &gt; New starts from a template,
and File &gt; Open takes any Unity shader.</source><translation>没有打开的代码。

“文件 &gt; 新建”可从模板开始，
“文件 &gt; 打开”可打开任何 Unity 着色器。</translation></message>
<message><source>This file changed on disk while you were editing it.</source><translation>编辑期间，此文件在磁盘上被修改了。</translation></message>
<message><source>Some text here is not UTF-8. It is kept as it is.</source><translation>部分文本不是 UTF-8 编码，将原样保留。</translation></message>
<message><source>Show as GBK</source><translation>按 GBK 显示</translation></message>
<message><source>This file is not GBK either.</source><translation>此文件也不是 GBK 编码。</translation></message>
<message><source>Dismiss</source><translation>忽略</translation></message>
<message><source>Part of the include library; read-only</source><translation>属于包含库，只读</translation></message>
<message><source>An editable copy; saving asks where to put it</source><translation>可编辑的副本；保存时会询问位置</translation></message>
<message><source>Find</source><translation>查找</translation></message>
<message><source>Replace with</source><translation>替换为</translation></message>
<message><source>Match case</source><translation>区分大小写</translation></message>
<message><source>Whole words</source><translation>全字匹配</translation></message>
<message><source>Regular expression</source><translation>正则表达式</translation></message>
<message><source>Previous match</source><translation>上一个匹配项</translation></message>
<message><source>Next match</source><translation>下一个匹配项</translation></message>
<message><source>Close</source><translation>关闭</translation></message>
<message><source>Replace</source><translation>替换</translation></message>
<message><source>Replace All</source><translation>全部替换</translation></message>
<message><source>No problems.</source><translation>没有问题。</translation></message>
<message><source>Fix</source><translation>修复</translation></message>
<message><source>Set Picture</source><translation>设置图片</translation></message>
<message><source>This material has no texture to put the picture in.</source><translation>此材质没有可放入图片的纹理。</translation></message>
<message><source>Set Texture</source><translation>设置纹理</translation></message>
<message><source>Unsaved edits cannot be kept for recovery: %1</source><translation>无法备份未保存的修改：%1</translation></message>
<message><source>Recover Edits</source><translation>恢复修改</translation></message>
<message><source>%1 was changed by another program. Replace it with your version?</source><translation>%1 已被其他程序修改。要用你的版本覆盖吗？</translation></message>
<message><source>Saved %1</source><translation>已保存 %1</translation></message>
<message><source>Code (*.%1)</source><translation>代码 (*.%1)</translation></message>
<message><source>Save Code As</source><translation>代码另存为</translation></message>
<message><source>Save Material As</source><translation>材质另存为</translation></message>
<message><source>Sheen material (*.sheenmat)</source><translation>Sheen 材质 (*.sheenmat)</translation></message>
<message><source>Unity material (*.mat)</source><translation>Unity 材质 (*.mat)</translation></message>
<message><source>%1 is in Unity's binary format. Rewrite it as text, which Unity also reads?</source><translation>%1 是 Unity 的二进制格式。要改写为 Unity 同样能读取的文本格式吗？</translation></message>
<message><source>Write as Text</source><translation>写为文本</translation></message>
<message><source>Save Scene As</source><translation>场景另存为</translation></message>
<message><source>Sheen scene (*.json)</source><translation>Sheen 场景 (*.json)</translation></message>
<message><source>Save a Copy of the Preset in a New Folder</source><translation>将预设的副本保存到新文件夹</translation></message>
<message><source>this name is taken; the copy needs a folder of its own</source><translation>此名称已被占用；副本需要单独的文件夹</translation></message>
<message><source>Reload from Disk</source><translation>从磁盘重新载入</translation></message>
<message><source>this file is open in another tab, with unsaved edits</source><translation>此文件已在另一个标签页中打开，且有未保存的修改</translation></message>
<message><source>Blit %1</source><translation>Blit %1</translation></message>
<message><source>Move Blit Up</source><translation>上移 Blit</translation></message>
<message><source>Move Blit Down</source><translation>下移 Blit</translation></message>
<message><source>Remove Blit</source><translation>移除 Blit</translation></message>
<message><source>Pass</source><translation>Pass</translation></message>
<message><source>Counted from 0. -1 draws every pass.</source><translation>从 0 开始计数。-1 表示绘制所有 Pass。</translation></message>
<message><source>Source</source><translation>来源</translation></message>
<message><source>Target</source><translation>目标</translation></message>
<message><source>Downsample</source><translation>降采样</translation></message>
<message><source>Repeat</source><translation>重复</translation></message>
<message><source>Textures</source><translation>纹理</translation></message>
<message><source>With no blits listed, every pass is drawn once over the picture.</source><translation>未列出 Blit 时，每个 Pass 在画面上各绘制一次。</translation></message>
<message><source>“source” is the incoming picture, “destination” the result and “previous” the last frame's result. Any other name is a temporary texture.</source><translation>“source”是输入画面，“destination”是结果，“previous”是上一帧的结果。其他名称都是临时纹理。</translation></message>
<message><source>Add Blit</source><translation>添加 Blit</translation></message>
<message><source>Add Effect</source><translation>添加特效</translation></message>
<message><source>Image effects run over the finished picture, in the order listed. Add one, or drop an effect's shader here.</source><translation>屏幕特效按列出的顺序作用于渲染好的画面。可添加一个，或将特效的着色器拖到这里。</translation></message>
<message><source>Input</source><translation>输入</translation></message>
<message><source>Picture</source><translation>图片</translation></message>
<message><source>the scene</source><translation>场景</translation></message>
<message><source>Switch On %1</source><translation>启用 %1</translation></message>
<message><source>Switch Off %1</source><translation>停用 %1</translation></message>
<message><source>Add an effect</source><translation>添加特效</translation></message>
<message><source>Add</source><translation>添加</translation></message>
<message><source>Wipe between the picture before and after the effects</source><translation>擦除对比特效前后的画面</translation></message>
<message><source>Before / after</source><translation>前后对比</translation></message>
<message><source>Run earlier</source><translation>提前执行</translation></message>
<message><source>Run later</source><translation>推后执行</translation></message>
<message><source>Delete</source><translation>删除</translation></message>
<message><source>Blits</source><translation>Blit 列表</translation></message>
<message><source>Material or Shader File…</source><translation>材质或着色器文件…</translation></message>
<message><source>Choose an Effect</source><translation>选择特效</translation></message>
<message><source>%1 blits</source><translation>%1 个 Blit</translation></message>
<message><source>Drag to reorder</source><translation>拖动以调整顺序</translation></message>
<message><source>Reorder Effects</source><translation>调整特效顺序</translation></message>
<message><source>Delete %1</source><translation>删除 %1</translation></message>
<message><source>Bake a Cubemap</source><translation>烘焙立方体贴图</translation></message>
<message><source>Seen from</source><translation>观察点</translation></message>
<message><source>Face size</source><translation>单面尺寸</translation></message>
<message><source>Leave out %1</source><translation>排除 %1</translation></message>
<message><source>The six faces are saved side by side, with a .meta that makes Unity import a cubemap.</source><translation>六个面并排保存，并附带让 Unity 按立方体贴图导入的 .meta 文件。</translation></message>
<message><source>Bake…</source><translation>烘焙…</translation></message>
<message><source>OpenEXR image (*.exr)</source><translation>OpenEXR 图像 (*.exr)</translation></message>
<message><source>PNG image (*.png)</source><translation>PNG 图像 (*.png)</translation></message>
<message><source>Exporting %1…</source><translation>正在导出 %1…</translation></message>
<message><source>Exported %1. Files written: %n</source><translation>已导出 %1（写入 %n 个文件）</translation></message>
<message><source>There is no material to export.</source><translation>没有可导出的材质。</translation></message>
<message><source>Export a Unity Material with Its Shader and Textures</source><translation>导出 Unity 材质及其着色器和纹理</translation></message>
<message><source>Export a Unity Package</source><translation>导出 Unity 资源包</translation></message>
<message><source>Unity package (*.unitypackage)</source><translation>Unity 资源包 (*.unitypackage)</translation></message>
<message><source>Export a Sheen Material</source><translation>导出 Sheen 材质</translation></message>
<message><source>Export GLSL into a Folder</source><translation>将 GLSL 导出到文件夹</translation></message>
<message><source>Export a Screenshot</source><translation>导出截图</translation></message>
<message><source>Export a Frame Sequence</source><translation>导出序列帧</translation></message>
<message><source>Export a Turntable</source><translation>导出转台动画</translation></message>
<message><source>Supersampling</source><translation>超采样</translation></message>
<message><source>Off</source><translation>关</translation></message>
<message><source>Transparent</source><translation>透明</translation></message>
<message><source>The sky and the background are left out, in PNG and EXR files.</source><translation>PNG 和 EXR 文件中不含天空和背景。</translation></message>
<message><source>Save…</source><translation>保存…</translation></message>
<message><source>Copy to Clipboard</source><translation>复制到剪贴板</translation></message>
<message><source>As the viewport</source><translation>与视口相同</translation></message>
<message><source>Twice the viewport</source><translation>视口的两倍</translation></message>
<message><source>Custom</source><translation>自定义</translation></message>
<message><source>Size</source><translation>尺寸</translation></message>
<message><source>Width</source><translation>宽度</translation></message>
<message><source>Height</source><translation>高度</translation></message>
<message><source>Frames</source><translation>帧数</translation></message>
<message><source>Frames a second</source><translation>每秒帧数</translation></message>
<message><source>The camera circles once in %1 s. Each frame is a numbered file.</source><translation>相机每 %1 秒环绕一周。每帧保存为一个带编号的文件。</translation></message>
<message><source>%1 s from the present time. Each frame is a numbered file.</source><translation>从当前时间起共 %1 秒。每帧保存为一个带编号的文件。</translation></message>
<message><source>JPEG image (*.jpg)</source><translation>JPEG 图像 (*.jpg)</translation></message>
<message><source>%1 exists. Replace it and the frames after it?</source><translation>%1 已存在。要覆盖它及其后的各帧吗？</translation></message>
<message><source>Pictures to render: %n</source><translation>正在渲染 %n 张图片…</translation></message>
<message><source>Cancelled</source><translation>已取消</translation></message>
<message><source>The scene has errors, which show in the picture.</source><translation>场景中有错误，图片会受到影响。</translation></message>
<message><source>a picture's name must end in .png, .jpg or .exr</source><translation>图片文件名必须以 .png、.jpg 或 .exr 结尾</translation></message>
<message><source>Saved %1 of %2 frames in %3</source><translation>已将 %2 帧中的 %1 帧保存到 %3</translation></message>
<message><source>Copied a picture of %1 × %2</source><translation>已复制 %1 × %2 的图片</translation></message>
<message><source>Nothing</source><translation>无</translation></message>
<message><source>Before tuning</source><translation>调整前</translation></message>
<message><source>Without effects</source><translation>无特效</translation></message>
<message><source>After tuning</source><translation>调整后</translation></message>
<message><source>With effects</source><translation>有特效</translation></message>
<message><source>State</source><translation>渲染状态</translation></message>
<message><source>not set</source><translation>未设置</translation></message>
<message><source>from the texture</source><translation>取自纹理</translation></message>
<message><source>not set (0)</source><translation>未设置 (0)</translation></message>
<message><source>Uniforms</source><translation>Uniform 变量</translation></message>
<message><source>Each object is drawn once with the main directional light, the ambient light and the lights that are not per-pixel.</source><translation>每个物体绘制一次，包含主平行光、环境光和所有非逐像素光源。</translation></message>
<message><source>The object is drawn again for each further per-pixel light. This draw adds {}.</source><translation>每多一个逐像素光源，物体就再绘制一次。这次绘制叠加的是 {}。</translation></message>
<message><source>The object's depth goes into the camera's depth texture.</source><translation>物体的深度写入相机的深度纹理。</translation></message>
<message><source>The object's depth goes into the shadow map of {}.</source><translation>物体的深度写入 {} 的阴影贴图。</translation></message>
<message><source>The object's surface goes into the G-buffer once, however many lights there are.</source><translation>无论有多少光源，物体的表面信息只写入 G-buffer 一次。</translation></message>
<message><source>The object's normals and shininess are stored, for the lights to be drawn from.</source><translation>保存物体的法线和光泽度，供之后计算光照。</translation></message>
<message><source>The object is drawn again, to combine its colours with the light buffer.</source><translation>再次绘制物体，将其颜色与光照缓冲合成。</translation></message>
<message><source>The object is drawn once, with up to eight lights worked out at its vertices.</source><translation>物体绘制一次，在顶点上计算最多八个光源。</translation></message>
<message><source>A pass with no LightMode is drawn once, whatever the lights.</source><translation>没有 LightMode 的 Pass 只绘制一次，与光源无关。</translation></message>
<message><source>The sky is drawn after the opaque objects, where they have left the background empty.</source><translation>天空在不透明物体之后绘制，只填充空着的背景。</translation></message>
<message><source>A pass of an image effect is drawn over the whole picture.</source><translation>在整个画面上绘制屏幕特效的一个 Pass。</translation></message>
<message><source>The shadow map of {} is looked up once for each pixel of the screen.</source><translation>为屏幕的每个像素查询一次 {} 的阴影贴图。</translation></message>
<message><source>{} is worked out on the screen, once for all the objects that it reaches.</source><translation>在屏幕上计算 {}，一次照亮它能照到的所有物体。</translation></message>
<message><source>Stage</source><translation>阶段</translation></message>
<message><source>Shader</source><translation>着色器</translation></message>
<message><source>Object</source><translation>物体</translation></message>
<message><source>Light</source><translation>光源</translation></message>
<message><source>Triangles</source><translation>三角形</translation></message>
<message><source>Depth target</source><translation>深度目标</translation></message>
<message><source>Keywords</source><translation>关键字</translation></message>
<message><source>defined</source><translation>已定义</translation></message>
<message><source>Shadow map</source><translation>阴影贴图</translation></message>
<message><source>Screen shadows</source><translation>屏幕空间阴影</translation></message>
<message><source>Depth texture</source><translation>深度纹理</translation></message>
<message><source>Depth and normals</source><translation>深度与法线</translation></message>
<message><source>G-buffer</source><translation>G-buffer</translation></message>
<message><source>Normals</source><translation>法线</translation></message>
<message><source>Reflections</source><translation>反射</translation></message>
<message><source>Lighting</source><translation>光照</translation></message>
<message><source>Final pass</source><translation>最终 Pass</translation></message>
<message><source>Fog</source><translation>雾</translation></message>
<message><source>Opaque</source><translation>不透明</translation></message>
<message><source>Sky</source><translation>天空</translation></message>
<message><source>Image effect</source><translation>屏幕特效</translation></message>
<message><source>Screen shadows of %1</source><translation>%1 的屏幕空间阴影</translation></message>
<message><source>Shadow map of %1</source><translation>%1 的阴影贴图</translation></message>
<message><source>Effect %1</source><translation>特效 %1</translation></message>
<message><source>The picture</source><translation>最终画面</translation></message>
<message><source>Camera</source><translation>相机</translation></message>
<message><source>Depth buffer</source><translation>深度缓冲</translation></message>
<message><source>G-buffer 0: diffuse</source><translation>G-buffer 0：漫反射</translation></message>
<message><source>G-buffer 1: specular</source><translation>G-buffer 1：高光</translation></message>
<message><source>G-buffer 2: normals</source><translation>G-buffer 2：法线</translation></message>
<message><source>G-buffer 3: emission and light</source><translation>G-buffer 3：自发光与光照</translation></message>
<message><source>Light buffer</source><translation>光照缓冲</translation></message>
<message><source>Grab texture</source><translation>抓屏纹理</translation></message>
<message><source>Draws</source><translation>绘制列表</translation></message>
<message><source>Details of the draw</source><translation>绘制详情</translation></message>
<message><source>Show</source><translation>显示</translation></message>
<message><source>Compare with</source><translation>对比对象</translation></message>
<message><source>View</source><translation>查看方式</translation></message>
<message><source>Wipe</source><translation>擦除</translation></message>
<message><source>Difference</source><translation>差异</translation></message>
<message><source>Previous draw</source><translation>上一次绘制</translation></message>
<message><source>Next draw</source><translation>下一次绘制</translation></message>
<message><source>Show the whole frame</source><translation>显示整帧</translation></message>
<message><source>Draw</source><translation>绘制</translation></message>
<message><source>Double-click to see the pass's code.</source><translation>双击可查看该 Pass 的代码。</translation></message>
<message><source>Nothing has been drawn yet.</source><translation>尚未绘制任何内容。</translation></message>
<message><source>Draws: %1 = %2</source><translation>绘制次数：%1 = %2</translation></message>
<message><source>GPU time: %1</source><translation>GPU 耗时：%1</translation></message>
<message><source>Pick a draw to see the picture up to it, why it is needed, and its keywords, state and uniforms.</source><translation>选择一次绘制，可查看到此为止的画面、它的用途，以及关键字、渲染状态和 Uniform 变量。</translation></message>
<message><source>Search presets</source><translation>搜索预设</translation></message>
<message><source>Category</source><translation>分类</translation></message>
<message><source>Presets</source><translation>预设</translation></message>
<message><source>No preset matches the search.</source><translation>没有匹配的预设。</translation></message>
<message><source>Nothing matches.</source><translation>没有匹配项。</translation></message>
<message><source>All categories</source><translation>全部分类</translation></message>
<message><source>Open a Copy</source><translation>打开副本</translation></message>
<message><source>Add to the Effect Stack</source><translation>添加到特效栈</translation></message>
<message><source>The keywords that choose the variant</source><translation>决定变体的关键字</translation></message>
<message><source>Pass at line %1</source><translation>第 %1 行的 Pass</translation></message>
<message><source>%1, SubShader %2</source><translation>%1，SubShader %2</translation></message>
<message><source>No keywords</source><translation>无关键字</translation></message>
<message><source>Open a shader to see the passes and the GLSL that it becomes.</source><translation>打开一个着色器，即可查看它生成的 Pass 和 GLSL。</translation></message>
<message><source>This variant has errors, so there is no code to show.</source><translation>此变体有错误，没有可显示的代码。</translation></message>
<message><source>Nothing here comes from line %1.</source><translation>这里没有来自第 %1 行的代码。</translation></message>
<message><source>The marked lines come from line %1.</source><translation>标出的行来自第 %1 行。</translation></message>
<message><source>Sheen wrote this line.</source><translation>这一行由 Sheen 生成。</translation></message>
<message><source>From %1, line %2. Double-click to go there.</source><translation>来自 %1 第 %2 行。双击可跳转。</translation></message>
<message><source>Vertex GLSL</source><translation>顶点 GLSL</translation></message>
<message><source>Hull GLSL</source><translation>外壳 GLSL</translation></message>
<message><source>Domain GLSL</source><translation>域 GLSL</translation></message>
<message><source>Geometry GLSL</source><translation>几何 GLSL</translation></message>
<message><source>Fragment GLSL</source><translation>片元 GLSL</translation></message>
<message><source>Generated Cg</source><translation>生成的 Cg</translation></message>
<message><source>Remove the driver</source><translation>移除驱动器</translation></message>
<message><source>Driver</source><translation>驱动器</translation></message>
<message><source>Remove Driver</source><translation>移除驱动器</translation></message>
<message><source>Curve</source><translation>曲线</translation></message>
<message><source>From</source><translation>从</translation></message>
<message><source>To</source><translation>到</translation></message>
<message><source>Seconds</source><translation>秒数</translation></message>
<message><source>How long a cycle takes, or a random value is held</source><translation>一个周期的时长，或随机值保持的时长</translation></message>
<message><source>Steps</source><translation>阶梯</translation></message>
<message><source>Seed</source><translation>随机种子</translation></message>
<message><source>Ramp</source><translation>渐变</translation></message>
<message><source>Sine</source><translation>正弦</translation></message>
<message><source>Random</source><translation>随机</translation></message>
<message><source>Histogram</source><translation>直方图</translation></message>
<message><source>The levels of the incoming picture, from black to white</source><translation>输入画面从黑到白的色阶分布</translation></message>
<message><source>Search</source><translation>搜索</translation></message>
<message><source>Material</source><translation>材质</translation></message>
<message><source>Material actions</source><translation>材质操作</translation></message>
<message><source>Open a shader or a material, or pick a preset from the gallery.</source><translation>打开着色器或材质，或从图库中选择预设。</translation></message>
<message><source>Reset All to Defaults</source><translation>全部重置为默认值</translation></message>
<message><source>Write These Values as the Shader's Defaults</source><translation>将这些值写为着色器的默认值</translation></message>
<message><source>Replace with a Material or Shader…</source><translation>替换为其他材质或着色器…</translation></message>
<message><source>Show Hidden Properties</source><translation>显示隐藏的属性</translation></message>
<message><source>No defaults were written: the code is read-only, or has errors to fix first.</source><translation>未写入默认值：代码为只读，或有错误需要先修正。</translation></message>
<message><source>Write Defaults</source><translation>写入默认值</translation></message>
<message><source>Defaults written into %1: %n. Textures stay with the material.</source><translation>已将 %n 个默认值写入 %1。纹理仍保留在材质中。</translation></message>
<message><source>Sphere</source><translation>球体</translation></message>
<message><source>Cube</source><translation>立方体</translation></message>
<message><source>Plane</source><translation>平面</translation></message>
<message><source>Quad</source><translation>四边形</translation></message>
<message><source>Cylinder</source><translation>圆柱体</translation></message>
<message><source>Capsule</source><translation>胶囊体</translation></message>
<message><source>Torus</source><translation>圆环</translation></message>
<message><source>Showcase</source><translation>材质球</translation></message>
<message><source>Replace Material</source><translation>替换材质</translation></message>
<message><source>Choose a Material or Shader</source><translation>选择材质或着色器</translation></message>
<message><source>Apply to %1</source><translation>应用到 %1</translation></message>
<message><source>Loading the shader…</source><translation>正在载入着色器…</translation></message>
<message><source>This shader has no properties to tune. Those that you add to its Properties block appear here.</source><translation>此着色器没有可调的属性。在 Properties 块中添加的属性会显示在这里。</translation></message>
<message><source>No property matches the search.</source><translation>没有匹配的属性。</translation></message>
<message><source>None</source><translation>无</translation></message>
<message><source>Render queue</source><translation>渲染队列</translation></message>
<message><source>From shader</source><translation>取自着色器</translation></message>
<message><source>Queue number</source><translation>队列编号</translation></message>
<message><source>Use the Nearest Probe</source><translation>使用最近的探针</translation></message>
<message><source>Bake from the Scene…</source><translation>从场景烘焙…</translation></message>
<message><source>Bake %1</source><translation>烘焙 %1</translation></message>
<message><source>The nearest probe fills this cubemap.</source><translation>此立方体贴图由最近的探针提供。</translation></message>
<message><source>Drive over Time</source><translation>随时间驱动</translation></message>
<message><source>Drive %1</source><translation>驱动 %1</translation></message>
<message><source>Play or scrub time to see the driver at work.</source><translation>播放或拖动时间即可看到驱动效果。</translation></message>
<message><source>Reset to Default</source><translation>重置为默认值</translation></message>
<message><source>Reset %1</source><translation>重置 %1</translation></message>
<message><source>Go to Declaration</source><translation>转到声明</translation></message>
<message><source>Copy Name</source><translation>复制名称</translation></message>
<message><source>Click beside the handles to add one. Right-click a handle to remove it.</source><translation>在色标旁单击可添加色标，右键单击色标可将其移除。</translation></message>
<message><source>Choose an Image</source><translation>选择图像</translation></message>
<message><source>Image File…</source><translation>图像文件…</translation></message>
<message><source>Six Images</source><translation>六张图像</translation></message>
<message><source>2D Ramp</source><translation>二维渐变</translation></message>
<message><source>Tiling</source><translation>平铺</translation></message>
<message><source>Offset</source><translation>偏移</translation></message>
<message><source>None (%1)</source><translation>无（%1）</translation></message>
<message><source>Six images</source><translation>六张图像</translation></message>
<message><source>2D ramp</source><translation>二维渐变</translation></message>
<message><source>Texture settings</source><translation>纹理设置</translation></message>
<message><source>Choose…</source><translation>选择…</translation></message>
<message><source>Image</source><translation>图像</translation></message>
<message><source>Add a row, making the ramp two-dimensional</source><translation>添加一行，使渐变成为二维</translation></message>
<message><source>Remove the current row</source><translation>移除当前行</translation></message>
<message><source>Rows</source><translation>行数</translation></message>
<message><source>Colour</source><translation>颜色</translation></message>
<message><source>Position</source><translation>位置</translation></message>
<message><source>Blend</source><translation>混合</translation></message>
<message><source>Linear</source><translation>线性</translation></message>
<message><source>Smooth</source><translation>平滑</translation></message>
<message><source>Automatic</source><translation>自动</translation></message>
<message><source>On</source><translation>开</translation></message>
<message><source>Filter</source><translation>过滤</translation></message>
<message><source>Point (no filter)</source><translation>点（不过滤）</translation></message>
<message><source>Bilinear</source><translation>双线性</translation></message>
<message><source>Trilinear</source><translation>三线性</translation></message>
<message><source>Wrap</source><translation>环绕方式</translation></message>
<message><source>Clamp</source><translation>钳制</translation></message>
<message><source>Mirror</source><translation>镜像</translation></message>
<message><source>Mirror once</source><translation>镜像一次</translation></message>
<message><source>Mipmaps</source><translation>Mipmap</translation></message>
<message><source>sRGB</source><translation>sRGB</translation></message>
<message><source>Normal map</source><translation>法线贴图</translation></message>
<message><source>Sampling</source><translation>采样</translation></message>
<message><source>Click to choose an image, or drop one here</source><translation>单击选择图像，或将图像拖到这里</translation></message>
<message><source>Unpacked into %1</source><translation>已解包到 %1</translation></message>
<message><source>Unpacking %1…</source><translation>正在解包 %1…</translation></message>
<message><source>Choose Where to Unpack %1</source><translation>选择 %1 的解包位置</translation></message>
<message><source>Use as %1</source><translation>用作 %1</translation></message>
<message><source>Change %1</source><translation>修改 %1</translation></message>
<message><source>Kind of asset</source><translation>资源类型</translation></message>
<message><source>All assets</source><translation>全部资源</translation></message>
<message><source>Materials</source><translation>材质</translation></message>
<message><source>Shaders</source><translation>着色器</translation></message>
<message><source>Models</source><translation>模型</translation></message>
<message><source>Assets</source><translation>资源</translation></message>
<message><source>Open a project folder</source><translation>打开项目文件夹</translation></message>
<message><source>Read the folder again</source><translation>重新读取文件夹</translation></message>
<message><source>Open a Project Folder</source><translation>打开项目文件夹</translation></message>
<message><source>Open or drop a Unity project folder or a .unitypackage to browse its materials, shaders, textures and models.</source><translation>打开或拖入 Unity 项目文件夹或 .unitypackage，即可浏览其中的材质、着色器、纹理和模型。</translation></message>
<message><source>Reading the folder…</source><translation>正在读取文件夹…</translation></message>
<message><source>No assets found.</source><translation>未找到资源。</translation></message>
<message><source>No project</source><translation>无项目</translation></message>
<message><source>Copy Path</source><translation>复制路径</translation></message>
<message><source>Add Global</source><translation>添加全局变量</translation></message>
<message><source>Every uniform in this frame has a value</source><translation>此帧中的每个 Uniform 变量都已有值</translation></message>
<message><source>Numbers: %n</source><translation>%n 个数</translation></message>
<message><source>A uniform with no value…</source><translation>尚无值的 Uniform 变量…</translation></message>
<message><source>Add a Material for the Next Submesh</source><translation>为下一个子网格添加材质</translation></message>
<message><source>Add Material</source><translation>添加材质</translation></message>
<message><source>Remove This Material</source><translation>移除此材质</translation></message>
<message><source>Remove Material</source><translation>移除材质</translation></message>
<message><source>Material %1</source><translation>材质 %1</translation></message>
<message><source>Shadows</source><translation>阴影</translation></message>
<message><source>Hard</source><translation>硬阴影</translation></message>
<message><source>Soft</source><translation>软阴影</translation></message>
<message><source>Strength</source><translation>强度</translation></message>
<message><source>Bias</source><translation>偏差</translation></message>
<message><source>Normal bias</source><translation>法线偏差</translation></message>
<message><source>Name</source><translation>名称</translation></message>
<message><source>Rotation</source><translation>旋转</translation></message>
<message><source>Scale</source><translation>缩放</translation></message>
<message><source>Mesh</source><translation>网格</translation></message>
<message><source>Cast shadows</source><translation>投射阴影</translation></message>
<message><source>Two-sided</source><translation>双面</translation></message>
<message><source>Shadows only</source><translation>仅阴影</translation></message>
<message><source>Receive shadows</source><translation>接收阴影</translation></message>
<message><source>Move over time</source><translation>随时间移动</translation></message>
<message><source>Type</source><translation>类型</translation></message>
<message><source>Intensity</source><translation>强度</translation></message>
<message><source>Range</source><translation>范围</translation></message>
<message><source>Spot angle</source><translation>聚光角度</translation></message>
<message><source>Render mode</source><translation>渲染模式</translation></message>
<message><source>Auto</source><translation>自动</translation></message>
<message><source>Important</source><translation>重要</translation></message>
<message><source>Not important</source><translation>不重要</translation></message>
<message><source>Cookie</source><translation>遮罩</translation></message>
<message><source>Cookie size</source><translation>遮罩尺寸</translation></message>
<message><source>Cube property</source><translation>立方体贴图属性</translation></message>
<message><source>An object takes the nearest probe as unity_SpecCube0, and in the Cube property named here.</source><translation>物体以最近的探针作为 unity_SpecCube0，并将其赋给此处指定的 Cube 属性。</translation></message>
<message><source>Save as a Cubemap…</source><translation>另存为立方体贴图…</translation></message>
<message><source>Add Object</source><translation>添加物体</translation></message>
<message><source>Add Light</source><translation>添加光源</translation></message>
<message><source>Directional light</source><translation>平行光</translation></message>
<message><source>Point light</source><translation>点光源</translation></message>
<message><source>Spot light</source><translation>聚光灯</translation></message>
<message><source>Probe</source><translation>探针</translation></message>
<message><source>Model File…</source><translation>模型文件…</translation></message>
<message><source>Choose a Model</source><translation>选择模型</translation></message>
<message><source>Reflection probe</source><translation>反射探针</translation></message>
<message><source>Add Probe</source><translation>添加探针</translation></message>
<message><source>Duplicate %1</source><translation>复制 %1</translation></message>
<message><source>Change Mesh</source><translation>更换网格</translation></message>
<message><source>It is switched off, or black.</source><translation>它已关闭，或颜色为黑色。</translation></message>
<message><source>Out of range</source><translation>超出范围</translation></message>
<message><source>The object is outside its range or cone.</source><translation>物体在它的范围或光锥之外。</translation></message>
<message><source>Unused</source><translation>未使用</translation></message>
<message><source>The shader has no pass that takes this light.</source><translation>着色器没有接收此光源的 Pass。</translation></message>
<message><source>Per pixel, main</source><translation>逐像素，主光源</translation></message>
<message><source>The main directional light is drawn in the ForwardBase pass.</source><translation>主平行光在 ForwardBase Pass 中绘制。</translation></message>
<message><source>Per pixel</source><translation>逐像素</translation></message>
<message><source>It costs one more draw, of the ForwardAdd pass.</source><translation>它需要多绘制一次 ForwardAdd Pass。</translation></message>
<message><source>Per vertex</source><translation>逐顶点</translation></message>
<message><source>It is worked out at the vertices, with no draw of its own.</source><translation>它在顶点上计算，不需要单独绘制。</translation></message>
<message><source>It is folded into the spherical harmonics, with the ambient light.</source><translation>它与环境光一起并入球谐函数。</translation></message>
<message><source>Per pixel, deferred</source><translation>逐像素，延迟</translation></message>
<message><source>It is drawn once for all objects, from the G-buffer.</source><translation>它根据 G-buffer 为所有物体只绘制一次。</translation></message>
<message><source>Objects and lights</source><translation>物体与光源</translation></message>
<message><source>Globals</source><translation>全局变量</translation></message>
<message><source>Add an object, a light or a probe</source><translation>添加物体、光源或探针</translation></message>
<message><source>Duplicate</source><translation>创建副本</translation></message>
<message><source>Lights as on %1</source><translation>光源对 %1 的作用方式</translation></message>
<message><source>Orthographic</source><translation>正交</translation></message>
<message><source>Field of view</source><translation>视野</translation></message>
<message><source>Near plane</source><translation>近裁剪面</translation></message>
<message><source>Far plane</source><translation>远裁剪面</translation></message>
<message><source>Change Sky</source><translation>更换天空</translation></message>
<message><source>Panorama or Cubemap…</source><translation>全景图或立方体贴图…</translation></message>
<message><source>Choose a Sky</source><translation>选择天空</translation></message>
<message><source>Tune in the Inspector</source><translation>在检视器中调整</translation></message>
<message><source>The Inspector now shows the sky's material.</source><translation>检视器现在显示的是天空的材质。</translation></message>
<message><source>Background</source><translation>背景</translation></message>
<message><source>Cubemap</source><translation>立方体贴图</translation></message>
<message><source>the sky</source><translation>天空</translation></message>
<message><source>Flat colour</source><translation>纯色</translation></message>
<message><source>Gradient</source><translation>渐变色</translation></message>
<message><source>From the sky</source><translation>取自天空</translation></message>
<message><source>Above</source><translation>上方</translation></message>
<message><source>Horizon</source><translation>地平线</translation></message>
<message><source>Below</source><translation>下方</translation></message>
<message><source>Enabled</source><translation>启用</translation></message>
<message><source>Mode</source><translation>模式</translation></message>
<message><source>Exponential</source><translation>指数</translation></message>
<message><source>Exponential squared</source><translation>指数平方</translation></message>
<message><source>Start</source><translation>起点</translation></message>
<message><source>End</source><translation>终点</translation></message>
<message><source>Density</source><translation>密度</translation></message>
<message><source>Render path</source><translation>渲染路径</translation></message>
<message><source>Colour space</source><translation>色彩空间</translation></message>
<message><source>Gamma</source><translation>伽马</translation></message>
<message><source>Pixel lights</source><translation>像素光数量</translation></message>
<message><source>Shadow cascades</source><translation>阴影级联</translation></message>
<message><source>Shadow distance</source><translation>阴影距离</translation></message>
<message><source>Maximum LOD</source><translation>最大 LOD</translation></message>
<message><source>SubShaders with a higher LOD are passed over. -1 allows all.</source><translation>LOD 更高的 SubShader 会被跳过。-1 表示不限。</translation></message>
<message><source>Sky and reflections</source><translation>天空与反射</translation></message>
<message><source>Ambient light</source><translation>环境光</translation></message>
<message><source>Quality</source><translation>质量</translation></message>
<message><source>Forward</source><translation>前向</translation></message>
<message><source>Deferred</source><translation>延迟</translation></message>
<message><source>Legacy deferred</source><translation>旧版延迟</translation></message>
<message><source>Vertex lit</source><translation>顶点光照</translation></message>
<message><source>Move Light</source><translation>移动光源</translation></message>
<message><source>Move</source><translation>移动</translation></message>
<message><source>Model…</source><translation>模型…</translation></message>
<message><source>Open Model</source><translation>打开模型</translation></message>
<message><source>Fit Range</source><translation>适应范围</translation></message>
<message><source>Show the lowest value as black and the highest as white</source><translation>将最小值显示为黑色，最大值显示为白色</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>No pixel in view reaches it</source><translation>视野中没有像素执行到这里</translation></message>
<message><source>NaN pixels: %1</source><translation>NaN 像素：%1</translation></message>
<message><source>Infinite pixels: %1</source><translation>无穷大像素：%1</translation></message>
<message><source>From %1 to %2</source><translation>从 %1 到 %2</translation></message>
<message><source>%1 · draws: %2</source><translation>%1 · 绘制：%2</translation></message>
<message><source>Difference × 4</source><translation>差异 × 4</translation></message>
<message><source>The code has errors. This is the last version that worked.</source><translation>代码有错误。这是最后一个能正常运行的版本。</translation></message>
<message><source>Drop a shader, a material or a Unity project here, or pick a preset from the gallery.</source><translation>将着色器、材质或 Unity 项目拖到这里，或从图库中选择预设。</translation></message>
<message><source>You can still edit, check and save.</source><translation>你仍然可以编辑、检查和保存。</translation></message>
<message><source>The preview is paused, so nothing is drawn.</source><translation>预览已暂停，不会绘制任何内容。</translation></message>
<message><source>Resume</source><translation>继续</translation></message>
<message><source>Pause Preview</source><translation>暂停预览</translation></message>
<message><source>Render Path</source><translation>渲染路径</translation></message>
<message><source>Colour Space</source><translation>色彩空间</translation></message>
<message><source>Frame the Object</source><translation>聚焦物体</translation></message>
<message><source>Reset the View</source><translation>重置视角</translation></message>
<message><source>Rewind Time</source><translation>时间归零</translation></message>
<message><source>Play or Pause Time</source><translation>播放或暂停时间</translation></message>
<message><source>Step One Frame</source><translation>前进一帧</translation></message>
<message><source>Time</source><translation>时间</translation></message>
<message><source>Time in seconds, which shaders read as _Time.y</source><translation>以秒计的时间，着色器通过 _Time.y 读取</translation></message>
<message><source>Saturation and brightness</source><translation>饱和度与亮度</translation></message>
<message><source>Hue</source><translation>色相</translation></message>
<message><source>Alpha</source><translation>Alpha</translation></message>
<message><source>Hexadecimal colour</source><translation>十六进制颜色</translation></message>
<message><source>Supported files (%1)</source><translation>支持的文件 (%1)</translation></message>
<message><source>More</source><translation>更多</translation></message>
<message><source>Working</source><translation>处理中</translation></message>
<message><source>this is neither a built-in mesh nor a model file</source><translation>这既不是内置网格，也不是模型文件</translation></message>
<message><source>the file has no valid GUID; mend or delete it</source><translation>文件没有有效的 GUID；请修正或删除它</translation></message>
<message><source>a material's name must end in .sheenmat or .mat</source><translation>材质文件名必须以 .sheenmat 或 .mat 结尾</translation></message>
<message><source>the shader has no SubShader that OpenGL can run</source><translation>着色器没有可在 OpenGL 上运行的 SubShader</translation></message>
<message><source>'{}' is not among the shader's Properties, so a .mat cannot hold it; set it from a script</source><translation>“{}”不在着色器的 Properties 中，.mat 无法保存它；请用脚本设置</translation></message>
<message><source>Unity does not run the effect's blits by itself; a script must make those Graphics.Blit calls</source><translation>Unity 不会自动执行特效的 Blit；需要用脚本调用 Graphics.Blit</translation></message>
<message><source>the driver of '{}' cannot travel in a .mat, which holds one fixed value; animate it from a script</source><translation>.mat 只能保存固定值，无法带上“{}”的驱动器；请用脚本驱动</translation></message>
<message><source>'{}' is part of a Unity package, which must be installed as well</source><translation>“{}”属于某个 Unity 包，需要一并安装</translation></message>
<message><source>the include file '{}' was not found, so it was not copied</source><translation>未找到包含文件“{}”，因此没有复制</translation></message>
<message><source>'{}' is part of Sheen, and Unity does not have it</source><translation>“{}”是 Sheen 的一部分，Unity 中没有</translation></message>
<message><source>the file was kept, although its import settings differ; delete it to have it written anew</source><translation>文件的导入设置不同，但已保留原文件；删除后可重新写入</translation></message>
<message><source>this is a file, not a folder</source><translation>这是文件，不是文件夹</translation></message>
<message><source>there is no generator called '{}'</source><translation>没有名为“{}”的生成器</translation></message>
<message><source>the generator '{}' has no parameter '{}'</source><translation>生成器“{}”没有参数“{}”</translation></message>
<message><source>the generator '{}' needs an image to work from</source><translation>生成器“{}”需要一张输入图像</translation></message>
<message><source>Bumpiness</source><translation>凹凸程度</translation></message>
<message><source>Low colour</source><translation>低值颜色</translation></message>
<message><source>High colour</source><translation>高值颜色</translation></message>
<message><source>As a normal map</source><translation>生成为法线贴图</translation></message>
<message><source>Softness</source><translation>柔和度</translation></message>
<message><source>Radius</source><translation>半径</translation></message>
<message><source>Noise</source><translation>噪声</translation></message>
<message><source>Octaves</source><translation>倍频数</translation></message>
<message><source>Stretch</source><translation>拉伸</translation></message>
<message><source>Contrast</source><translation>对比度</translation></message>
<message><source>Grain</source><translation>颗粒</translation></message>
<message><source>Checker</source><translation>棋盘格</translation></message>
<message><source>Rings</source><translation>圆环纹</translation></message>
<message><source>Wobble</source><translation>扰动</translation></message>
<message><source>Bricks</source><translation>砖墙</translation></message>
<message><source>Columns</source><translation>列数</translation></message>
<message><source>Mortar</source><translation>灰缝</translation></message>
<message><source>Wear</source><translation>磨损</translation></message>
<message><source>Cells</source><translation>细胞纹</translation></message>
<message><source>Edge width</source><translation>边缘宽度</translation></message>
<message><source>Variety</source><translation>变化</translation></message>
<message><source>Dots</source><translation>圆点</translation></message>
<message><source>Scratches</source><translation>划痕</translation></message>
<message><source>Count</source><translation>数量</translation></message>
<message><source>Slant</source><translation>倾斜</translation></message>
<message><source>Dust</source><translation>灰尘</translation></message>
<message><source>Vignette</source><translation>暗角</translation></message>
<message><source>Two lenses</source><translation>双筒</translation></message>
<message><source>Scan lines</source><translation>扫描线</translation></message>
<message><source>Sharpness</source><translation>锐度</translation></message>
<message><source>Height to normal</source><translation>高度转法线</translation></message>
<message><source>Brushed direction</source><translation>拉丝方向</translation></message>
<message><source>Grooves</source><translation>沟槽</translation></message>
<message><source>Depth</source><translation>深度</translation></message>
<message><source>Upright</source><translation>竖直</translation></message>
<message><source>Circular</source><translation>环形</translation></message>
<message><source>Leaves</source><translation>树叶</translation></message>
<message><source>Sprite sheet</source><translation>序列帧图集</translation></message>
<message><source>Terrain weights</source><translation>地形权重</translation></message>
<message><source>Lit sphere</source><translation>光照球</translation></message>
<message><source>Rim colour</source><translation>边缘光颜色</translation></message>
<message><source>Gloss</source><translation>光泽</translation></message>
<message><source>UV grid</source><translation>UV 网格</translation></message>
<message><source>Exposure</source><translation>曝光</translation></message>
<message><source>Studio sky</source><translation>摄影棚天空</translation></message>
<message><source>Backdrop</source><translation>背景幕</translation></message>
<message><source>Lamps</source><translation>灯光</translation></message>
<message><source>Outdoor sky</source><translation>户外天空</translation></message>
<message><source>Sun azimuth</source><translation>太阳方位角</translation></message>
<message><source>Sun elevation</source><translation>太阳高度角</translation></message>
<message><source>Clouds</source><translation>云量</translation></message>
<message><source>Zenith</source><translation>天顶</translation></message>
<message><source>Ground</source><translation>地面</translation></message>
<message><source>'{}' must be true or false</source><translation>“{}”必须是 true 或 false</translation></message>
<message><source>'{}' needs a number here</source><translation>“{}”在这里需要一个数</translation></message>
<message><source>'{}' needs text in double quotes here</source><translation>“{}”在这里需要用双引号括起的文本</translation></message>
<message><source>'{}' needs a list in square brackets here</source><translation>“{}”在这里需要用方括号括起的列表</translation></message>
<message><source>'{}' needs an object in braces here</source><translation>“{}”在这里需要用花括号括起的对象</translation></message>
<message><source>this number is too large for '{}'</source><translation>这个数对“{}”来说太大了</translation></message>
<message><source>'{}' must be between {} and {}</source><translation>“{}”必须在 {} 和 {} 之间</translation></message>
<message><source>'{}' must be a whole number</source><translation>“{}”必须是整数</translation></message>
<message><source>'{}' needs a file's path here</source><translation>“{}”在这里需要文件路径</translation></message>
<message><source>'{}' must be a list of {} numbers</source><translation>“{}”必须是含 {} 个数的列表</translation></message>
<message><source>'{}' must be a list of three or four numbers</source><translation>“{}”必须是含三个或四个数的列表</translation></message>
<message><source>'{}' must be one of: {}</source><translation>“{}”必须是以下之一：{}</translation></message>
<message><source>this object needs a member called '{}'</source><translation>此对象需要名为“{}”的成员</translation></message>
<message><source>the unknown key '{}' is ignored</source><translation>已忽略未知的键“{}”</translation></message>
<message><source>the file has a format version from a newer Sheen, so it was not overwritten</source><translation>文件的格式版本来自更新的 Sheen，因此没有覆盖</translation></message>
<message><source>this is not valid JSON: {}</source><translation>这不是有效的 JSON：{}</translation></message>
<message><source>the file holds more than the limit of {} values</source><translation>文件中的值超过了 {} 个的上限</translation></message>
<message><source>the nesting is deeper than the limit of {}</source><translation>嵌套深度超过了 {} 层的上限</translation></message>
<message><source>the file must hold one JSON object, in braces</source><translation>文件必须包含一个用花括号括起的 JSON 对象</translation></message>
<message><source>the file has format version {}, from a newer Sheen; this one reads version {}</source><translation>文件的格式版本为 {}，来自更新的 Sheen；当前版本只能读取版本 {}</translation></message>
<message><source>there is not enough memory to load the file</source><translation>内存不足，无法载入文件</translation></message>
<message><source>'{}' needs at least one number</source><translation>“{}”至少需要一个数</translation></message>
<message><source>'period' must be greater than 0</source><translation>“period”必须大于 0</translation></message>
<message><source>the shader file '{}' does not exist</source><translation>着色器文件“{}”不存在</translation></message>
<message><source>'{}' is neither a .shader file nor the name of a known shader</source><translation>“{}”既不是 .shader 文件，也不是已知着色器的名称</translation></message>
<message><source>a model must be a file of one of these types: {}</source><translation>模型必须是以下类型的文件：{}</translation></message>
<message><source>cannot read the model: {}</source><translation>无法读取模型：{}</translation></message>
<message><source>the model has no triangles</source><translation>模型没有三角形</translation></message>
<message><source>the model has more than the limit of {} million triangles</source><translation>模型的三角形超过了 {} 百万个的上限</translation></message>
<message><source>there is no preset called '{}'</source><translation>没有名为“{}”的预设</translation></message>
<message><source>a cubemap's cross must have the proportions 4:3 or 3:4, and its strip 6:1 or 1:6</source><translation>立方体贴图的十字布局必须是 4:3 或 3:4，条带布局必须是 6:1 或 1:6</translation></message>
<message><source>cannot read the image: {}</source><translation>无法读取图像：{}</translation></message>
<message><source>cannot encode the image: {}</source><translation>无法编码图像：{}</translation></message>
<message><source>this is a Git LFS pointer, not the file itself; run 'git lfs pull'</source><translation>这是 Git LFS 指针，不是文件本身；请运行“git lfs pull”</translation></message>
<message><source>this is not a PNG, JPEG, TGA, TIFF, PSD, BMP, GIF, HDR or EXR image</source><translation>这不是 PNG、JPEG、TGA、TIFF、PSD、BMP、GIF、HDR 或 EXR 图像</translation></message>
<message><source>the image has no pixels</source><translation>图像没有像素</translation></message>
<message><source>the image is {} by {} pixels, over the limit of {} a side</source><translation>图像为 {} × {} 像素，超过了单边 {} 的上限</translation></message>
<message><source>the image is truncated or damaged</source><translation>图像不完整或已损坏</translation></message>
<message><source>a PSD file must be RGB or greyscale, with 8 or 16 bits a channel</source><translation>PSD 文件必须是 RGB 或灰度模式，每通道 8 位或 16 位</translation></message>
<message><source>'faces' must list six files, in the order +X, -X, +Y, -Y, +Z, -Z</source><translation>“faces”必须按 +X、-X、+Y、-Y、+Z、-Z 的顺序列出六个文件</translation></message>
<message><source>a ramp needs at least one stop</source><translation>渐变至少需要一个色标</translation></message>
<message><source>binary format {} cannot be read; in Unity, set Asset Serialization to Force Text</source><translation>无法读取二进制格式 {}；请在 Unity 中将 Asset Serialization 设为 Force Text</translation></message>
<message><source>the file has no type tree, so it is from a built game and not from a project</source><translation>文件没有类型树，它来自打包后的游戏而不是项目</translation></message>
<message><source>the binary asset is truncated</source><translation>二进制资源不完整</translation></message>
<message><source>the binary asset is damaged</source><translation>二进制资源已损坏</translation></message>
<message><source>the parent material with GUID {} is not in the project</source><translation>GUID 为 {} 的父材质不在项目中</translation></message>
<message><source>the material is a variant of itself, through '{}'</source><translation>该材质通过“{}”成了自身的变体</translation></message>
<message><source>the material names no shader file</source><translation>材质没有指定着色器文件</translation></message>
<message><source>the shader with GUID {} is not in the project</source><translation>GUID 为 {} 的着色器不在项目中</translation></message>
<message><source>Sheen does not have Unity's built-in shader '{}'</source><translation>Sheen 没有 Unity 的内置着色器“{}”</translation></message>
<message><source>Sheen does not have Unity's built-in shader '{}', so '{}' is drawn instead</source><translation>Sheen 没有 Unity 的内置着色器“{}”，改用“{}”绘制</translation></message>
<message><source>the texture of '{}' is a render texture, which has pixels only while a game runs</source><translation>“{}”的纹理是渲染纹理，只在游戏运行时才有像素</translation></message>
<message><source>the texture of '{}' is one of Unity's own, which Sheen does not have</source><translation>“{}”的纹理是 Unity 自带的，Sheen 中没有</translation></message>
<message><source>the texture of '{}', with GUID {}, is not in the project as a readable image</source><translation>“{}”的纹理（GUID 为 {}）在项目中不存在或不是可读取的图像</translation></message>
<message><source>the tag '{}' is ignored: {}</source><translation>已忽略标签“{}”：{}</translation></message>
<message><source>the file is not laid out as Unity writes it, so it was left alone; save it under another name</source><translation>文件的排版与 Unity 写出的不同，因此未作改动；请另存为其他名称</translation></message>
<message><source>the file holds no Unity material</source><translation>文件中没有 Unity 材质</translation></message>
<message><source>the material is truncated: it lacks m_Shader or m_SavedProperties</source><translation>材质不完整：缺少 m_Shader 或 m_SavedProperties</translation></message>
<message><source>the value of '{}' is not of the type that belongs here</source><translation>“{}”的值不是此处应有的类型</translation></message>
<message><source>the file has an unresolved merge conflict</source><translation>文件中有未解决的合并冲突</translation></message>
<message><source>cannot read the file: {}</source><translation>无法读取文件：{}</translation></message>
<message><source>this is not a whole .unitypackage: {}</source><translation>这不是完整的 .unitypackage：{}</translation></message>
<message><source>the package unpacks to more than the limit of {} GB</source><translation>资源包解包后超过了 {} GB 的上限</translation></message>
<message><source>the package holds more than the limit of {} files</source><translation>资源包中的文件超过了 {} 个的上限</translation></message>
<message><source>unpacking was cancelled</source><translation>解包已取消</translation></message>
<message><source>cannot unpack the package: {}</source><translation>无法解包：{}</translation></message>
<message><source>'{}' was left out, because it would be written outside the folder</source><translation>已跳过“{}”，因为它会被写到文件夹之外</translation></message>
<message><source>'{}' already exists and differs, so it was kept</source><translation>“{}”已存在且内容不同，已保留原文件</translation></message>
<message><source>'{}' was left out, because it could not be written</source><translation>已跳过“{}”，因为无法写入</translation></message>
<message><source>the package holds no assets</source><translation>资源包中没有资源</translation></message>
<message><source>cannot build the package</source><translation>无法生成资源包</translation></message>
<message><source>the file holds no texture</source><translation>文件中没有纹理</translation></message>
<message><source>Unity's texture format {} cannot be read</source><translation>无法读取 Unity 的纹理格式 {}</translation></message>
<message><source>this is not valid YAML</source><translation>这不是有效的 YAML</translation></message>
<message><source>the file is larger than the limit of {} MB</source><translation>文件超过了 {} MB 的上限</translation></message>
<message><source>this is not valid YAML: {}</source><translation>这不是有效的 YAML：{}</translation></message>
<message><source>Clamps x between 0 and 1.</source><translation>将 x 限制在 0 到 1 之间。</translation></message>
<message><source>Blends from a, at t = 0, to b, at t = 1.</source><translation>线性插值：t = 0 时为 a，t = 1 时为 b。</translation></message>
<message><source>For unit vectors, the cosine of the angle between them.</source><translation>点积。对单位向量而言，是夹角的余弦。</translation></message>
<message><source>The same direction at length 1. A zero vector gives NaN.</source><translation>方向不变，长度变为 1。零向量会得到 NaN。</translation></message>
<message><source>Samples a texture.</source><translation>采样纹理。</translation></message>
<message><source>The matrix product. A vector is a column on the right and a row on the left.</source><translation>矩阵乘法。向量在右侧时为列向量，在左侧时为行向量。</translation></message>
<message><source>x to the power y. A negative x gives NaN.</source><translation>x 的 y 次幂。x 为负时得到 NaN。</translation></message>
<message><source>The greater of the two.</source><translation>两者中较大的一个。</translation></message>
<message><source>The lesser of the two.</source><translation>两者中较小的一个。</translation></message>
<message><source>x without its sign.</source><translation>x 的绝对值。</translation></message>
<message><source>0 below the edge, else 1.</source><translation>小于 edge 时为 0，否则为 1。</translation></message>
<message><source>Eases from 0 to 1 as x goes from one bound to the other.</source><translation>x 从一个边界变到另一个边界时，从 0 平滑过渡到 1。</translation></message>
<message><source>Keeps x between two bounds.</source><translation>将 x 限制在两个边界之间。</translation></message>
<message><source>x - floor(x), which is never negative.</source><translation>x - floor(x)，不会为负。</translation></message>
<message><source>Rounds down.</source><translation>向下取整。</translation></message>
<message><source>Rounds up.</source><translation>向上取整。</translation></message>
<message><source>Rounds to the nearest whole number.</source><translation>取最接近的整数。</translation></message>
<message><source>Rounds toward zero.</source><translation>向零取整。</translation></message>
<message><source>The remainder of x / y, with the sign of x.</source><translation>x / y 的余数，符号与 x 相同。</translation></message>
<message><source>Splits x into its fraction and its whole part.</source><translation>将 x 拆成小数部分和整数部分。</translation></message>
<message><source>-1, 0 or 1.</source><translation>-1、0 或 1。</translation></message>
<message><source>The square root. A negative x gives NaN.</source><translation>平方根。x 为负时得到 NaN。</translation></message>
<message><source>1 / sqrt(x).</source><translation>1 / sqrt(x)。</translation></message>
<message><source>1 / x.</source><translation>1 / x。</translation></message>
<message><source>a * b + c.</source><translation>a * b + c。</translation></message>
<message><source>e to the power x.</source><translation>e 的 x 次幂。</translation></message>
<message><source>2 to the power x.</source><translation>2 的 x 次幂。</translation></message>
<message><source>The natural logarithm.</source><translation>自然对数。</translation></message>
<message><source>The logarithm to base 2.</source><translation>以 2 为底的对数。</translation></message>
<message><source>The logarithm to base 10.</source><translation>以 10 为底的对数。</translation></message>
<message><source>The sine.</source><translation>正弦。</translation></message>
<message><source>The cosine.</source><translation>余弦。</translation></message>
<message><source>The tangent.</source><translation>正切。</translation></message>
<message><source>The sine and the cosine at once.</source><translation>同时求正弦和余弦。</translation></message>
<message><source>The angle with that sine, in radians.</source><translation>反正弦，以弧度计。</translation></message>
<message><source>The angle with that cosine, in radians.</source><translation>反余弦，以弧度计。</translation></message>
<message><source>The angle with that tangent, in radians.</source><translation>反正切，以弧度计。</translation></message>
<message><source>The angle of the point (x, y), from -pi to pi.</source><translation>点 (x, y) 的方位角，范围为 -pi 到 pi。</translation></message>
<message><source>The hyperbolic sine.</source><translation>双曲正弦。</translation></message>
<message><source>The hyperbolic cosine.</source><translation>双曲余弦。</translation></message>
<message><source>The hyperbolic tangent.</source><translation>双曲正切。</translation></message>
<message><source>Turns degrees into radians.</source><translation>将角度转换为弧度。</translation></message>
<message><source>Turns radians into degrees.</source><translation>将弧度转换为角度。</translation></message>
<message><source>How long a vector is.</source><translation>向量的长度。</translation></message>
<message><source>How far apart two points are.</source><translation>两点之间的距离。</translation></message>
<message><source>A vector at right angles to both.</source><translation>叉积：与两个向量都垂直的向量。</translation></message>
<message><source>Mirrors a direction that points at the surface.</source><translation>求射向表面的方向的反射方向。</translation></message>
<message><source>Bends a direction by a ratio of refractive indices.</source><translation>按折射率之比求折射方向。</translation></message>
<message><source>v, or -v if the surface faces away.</source><translation>返回 v；表面背向时返回 -v。</translation></message>
<message><source>Blinn-Phong terms: (1, diffuse, specular, 1).</source><translation>Blinn-Phong 系数：(1, 漫反射, 高光, 1)。</translation></message>
<message><source>Swaps rows and columns.</source><translation>转置：交换行与列。</translation></message>
<message><source>How much a square matrix scales volume.</source><translation>行列式：方阵对体积的缩放倍数。</translation></message>
<message><source>Discards the pixel if any component is negative.</source><translation>任一分量为负时丢弃该像素。</translation></message>
<message><source>Whether no component is zero.</source><translation>是否所有分量都不为零。</translation></message>
<message><source>Whether some component is not zero.</source><translation>是否有分量不为零。</translation></message>
<message><source>How much x changes to the next pixel across.</source><translation>x 到水平相邻像素的变化量。</translation></message>
<message><source>How much x changes to the next row of pixels.</source><translation>x 到下一行像素的变化量。</translation></message>
<message><source>abs(ddx(x)) + abs(ddy(x)): the width of a pixel, for smooth edges.</source><translation>abs(ddx(x)) + abs(ddy(x))：一个像素的宽度，可用于平滑边缘。</translation></message>
<message><source>Whether x is not a number.</source><translation>x 是否为 NaN。</translation></message>
<message><source>Whether x is infinite.</source><translation>x 是否为无穷大。</translation></message>
<message><source>Reads the same bits as another type.</source><translation>将相同的二进制位按另一种类型读取。</translation></message>
<message><source>Samples the mip level in w. It also works in a vertex function.</source><translation>采样 w 指定的 mip 层级。在顶点函数中也可使用。</translation></message>
<message><source>Samples with w added to the mip level.</source><translation>采样时将 w 加到 mip 层级上。</translation></message>
<message><source>Samples with the given derivatives.</source><translation>用给定的导数采样。</translation></message>
<message><source>Samples at xy / w, as screen positions need.</source><translation>在 xy / w 处采样，适用于屏幕坐标。</translation></message>
<message><source>Samples a cubemap in a direction.</source><translation>沿某个方向采样立方体贴图。</translation></message>
<message><source>Samples one mip level.</source><translation>采样指定的 mip 层级。</translation></message>
<message><source>Samples with a bias added to the mip level.</source><translation>采样时给 mip 层级加上偏差。</translation></message>
<message><source>Compares a depth with a shadow map.</source><translation>将深度与阴影贴图比较。</translation></message>
<message><source>Reads one element by its whole-number position.</source><translation>按整数位置读取一个元素。</translation></message>
<message><source>Gives the size.</source><translation>获取尺寸。</translation></message>
<message><source>Adds an element to the output.</source><translation>向输出添加一个元素。</translation></message>
<message><source>Ends the strip, so the next vertex starts a new one.</source><translation>结束当前条带，下一个顶点将开始新的条带。</translation></message>
<message><source>The vertex's position in object space.</source><translation>顶点在模型空间中的位置。</translation></message>
<message><source>The position in clip space; in a fragment function, in pixels.</source><translation>裁剪空间中的位置；在片元函数中为像素坐标。</translation></message>
<message><source>The vertex's normal in object space.</source><translation>顶点在模型空间中的法线。</translation></message>
<message><source>The vertex's tangent in object space; w gives the bitangent's side.</source><translation>顶点在模型空间中的切线；w 决定副切线的朝向。</translation></message>
<message><source>The vertex's colour.</source><translation>顶点颜色。</translation></message>
<message><source>A UV set of the mesh, or any value passed on to the next stage.</source><translation>网格的一组 UV，或传给下一阶段的任意值。</translation></message>
<message><source>The colour that the pixel gets.</source><translation>像素最终的颜色。</translation></message>
<message><source>The depth that the pixel gets.</source><translation>像素最终的深度。</translation></message>
<message><source>Positive on a front face, negative on a back face.</source><translation>正面为正，背面为负。</translation></message>
<message><source>The vertex's number.</source><translation>顶点的编号。</translation></message>
<message><source>Names the function that runs for each vertex.</source><translation>指定对每个顶点运行的函数。</translation></message>
<message><source>Names the function that runs for each pixel.</source><translation>指定对每个像素运行的函数。</translation></message>
<message><source>Has the lighting passes generated around a surface function.</source><translation>围绕表面函数自动生成各个光照 Pass。</translation></message>
<message><source>Names the function that runs for each primitive.</source><translation>指定对每个图元运行的函数。</translation></message>
<message><source>Names a function of the tessellation stages.</source><translation>指定曲面细分阶段的函数。</translation></message>
<message><source>The shader model that the program needs.</source><translation>程序所需的着色器模型。</translation></message>
<message><source>Makes a variant for each keyword; the material picks one.</source><translation>为每个关键字生成一个变体，由材质选用其一。</translation></message>
<message><source>Makes the variants that a ForwardBase pass needs, shadows among them.</source><translation>生成 ForwardBase Pass 所需的变体，包括阴影。</translation></message>
<message><source>Makes a variant for each kind of light in a ForwardAdd pass.</source><translation>为 ForwardAdd Pass 中的每种光源生成变体。</translation></message>
<message><source>The same as multi_compile_fwdadd, with shadows.</source><translation>与 multi_compile_fwdadd 相同，但带阴影。</translation></message>
<message><source>Makes the variants that a ShadowCaster pass needs.</source><translation>生成 ShadowCaster Pass 所需的变体。</translation></message>
<message><source>Makes a variant for each kind of fog.</source><translation>为每种雾生成变体。</translation></message>
<message><source>Makes a variant for GPU instancing.</source><translation>为 GPU 实例化生成变体。</translation></message>
<message><source>Physically based lighting, with a metallic value.</source><translation>基于物理的光照，使用金属度。</translation></message>
<message><source>Physically based lighting, with a specular colour.</source><translation>基于物理的光照，使用高光颜色。</translation></message>
<message><source>Matte lighting.</source><translation>漫反射光照。</translation></message>
<message><source>Matte lighting with a highlight.</source><translation>带高光的漫反射光照。</translation></message>
<message><source>Names a function that changes each vertex.</source><translation>指定修改每个顶点的函数。</translation></message>
<message><source>Names a function that changes the lit colour.</source><translation>指定修改光照后颜色的函数。</translation></message>
<message><source>Makes the surface transparent.</source><translation>使表面透明。</translation></message>
<message><source>Discards pixels whose alpha is below the variable.</source><translation>丢弃 alpha 低于该变量的像素。</translation></message>
<message><source>Keeps the alpha of an opaque surface.</source><translation>保留不透明表面的 alpha。</translation></message>
<message><source>Draws over another surface, by adding or blending.</source><translation>以叠加或混合的方式绘制在另一表面之上。</translation></message>
<message><source>Generates a shadow caster that follows the vertex function and the cutout.</source><translation>生成遵循顶点函数和镂空的阴影投射 Pass。</translation></message>
<message><source>Receives shadows from point and spot lights too.</source><translation>也接收点光源和聚光灯的阴影。</translation></message>
<message><source>Receives no shadows.</source><translation>不接收阴影。</translation></message>
<message><source>Takes no ambient light.</source><translation>不受环境光影响。</translation></message>
<message><source>Takes no vertex lights.</source><translation>不受顶点光源影响。</translation></message>
<message><source>Takes only the main light per pixel.</source><translation>只有主光源逐像素计算。</translation></message>
<message><source>Takes no fog.</source><translation>不受雾影响。</translation></message>
<message><source>Passes the half vector in place of the view direction.</source><translation>传入半角向量来代替视线方向。</translation></message>
<message><source>Generates no passes for that render path.</source><translation>不为该渲染路径生成 Pass。</translation></message>
<message><source>Names a function that says how finely to split each triangle.</source><translation>指定决定每个三角形细分程度的函数。</translation></message>
<message><source>mend the errors first: only working code can be probed</source><translation>请先修正错误：只有能运行的代码才能探查</translation></message>
<message><source>select an expression inside a function that the material draws with</source><translation>请在材质实际使用的函数中选择一个表达式</translation></message>
<message><source>only a number or a vector can be painted, and this is a '{}'</source><translation>只能显示标量或向量，而这是“{}”</translation></message>
<message><source>with geometry or tessellation stages, only the fragment stage can be probed</source><translation>有几何或曲面细分阶段时，只能探查片元阶段</translation></message>
<message><source>this value cannot be probed where it stands; put it in a variable and probe that</source><translation>无法在此处探查这个值；请先把它存入变量再探查</translation></message>
<message><source>The whole shader. Its name is its place in Unity's menu.</source><translation>整个着色器。它的名称就是它在 Unity 菜单中的位置。</translation></message>
<message><source>The values that the inspector shows.</source><translation>显示在检视器中的值。</translation></message>
<message><source>One way to draw the material. The first that the device supports is used.</source><translation>绘制材质的一种方式。使用设备支持的第一个。</translation></message>
<message><source>Commands that several SubShaders share.</source><translation>多个 SubShader 共用的命令。</translation></message>
<message><source>The shader to use for whatever this one lacks, such as a shadow caster.</source><translation>用来补足本着色器所缺内容（如阴影投射 Pass）的着色器。</translation></message>
<message><source>The C# class that draws the inspector in Unity.</source><translation>在 Unity 中绘制检视器的 C# 类。</translation></message>
<message><source>Code that every program of the shader starts with.</source><translation>加在着色器每个程序开头的代码。</translation></message>
<message><source>A program in Cg or HLSL.</source><translation>用 Cg 或 HLSL 编写的程序。</translation></message>
<message><source>A program with no automatic includes.</source><translation>不自动包含任何文件的程序。</translation></message>
<message><source>Draws the object once.</source><translation>将物体绘制一次。</translation></message>
<message><source>Copies the screen into a texture for the passes after it.</source><translation>把屏幕复制到纹理中，供后续 Pass 使用。</translation></message>
<message><source>Takes a named pass from another shader.</source><translation>使用另一个着色器中的具名 Pass。</translation></message>
<message><source>The SubShader is skipped when the maximum LOD is lower.</source><translation>最大 LOD 低于此值时跳过该 SubShader。</translation></message>
<message><source>Lets UsePass find this pass.</source><translation>让 UsePass 能找到此 Pass。</translation></message>
<message><source>Says when, and for what, this is drawn.</source><translation>说明何时绘制以及绘制的用途。</translation></message>
<message><source>Which faces are not drawn.</source><translation>剔除哪些面。</translation></message>
<message><source>Whether pixels write their depth.</source><translation>像素是否写入深度。</translation></message>
<message><source>How a pixel's depth must compare with the stored one.</source><translation>像素深度与已有深度须满足的比较关系。</translation></message>
<message><source>Multiplies the new and the old colour by two factors, and adds them.</source><translation>将新旧颜色分别乘以两个因子后相加。</translation></message>
<message><source>How the two blended colours are combined.</source><translation>两个混合项的合并方式。</translation></message>
<message><source>Which channels are written.</source><translation>写入哪些通道。</translation></message>
<message><source>Shifts the depth, to stop flat surfaces from flickering through each other.</source><translation>偏移深度，避免重叠的表面相互闪烁。</translation></message>
<message><source>Turns alpha into antialiased coverage.</source><translation>将 alpha 转换为抗锯齿的覆盖率。</translation></message>
<message><source>Tests and changes a mask that each pixel has.</source><translation>测试并修改每个像素的模板值。</translation></message>
<message><source>Fixed-function lighting, for each vertex.</source><translation>固定管线的逐顶点光照。</translation></message>
<message><source>The colours of fixed-function lighting.</source><translation>固定管线光照的各种颜色。</translation></message>
<message><source>A fixed-function texture stage.</source><translation>固定管线的一个纹理阶段。</translation></message>
<message><source>Discards fixed-function pixels by their alpha.</source><translation>在固定管线中按 alpha 丢弃像素。</translation></message>
<message><source>The value to compare with and to write.</source><translation>用于比较和写入的参考值。</translation></message>
<message><source>How the reference must compare with the stored value.</source><translation>参考值与已有值须满足的比较关系。</translation></message>
<message><source>What happens to the stored value when the tests pass.</source><translation>测试通过时如何处理已有值。</translation></message>
<message><source>What happens to it when the stencil test fails.</source><translation>模板测试失败时如何处理已有值。</translation></message>
<message><source>What happens to it when the depth test fails.</source><translation>深度测试失败时如何处理已有值。</translation></message>
<message><source>The bits that are compared.</source><translation>参与比较的位。</translation></message>
<message><source>The bits that are written.</source><translation>允许写入的位。</translation></message>
<message><source>Mixes the texture with the lit colour or the stage before.</source><translation>将纹理与光照颜色或上一阶段的结果混合。</translation></message>
<message><source>When the object is drawn: lower queues first.</source><translation>物体的绘制顺序：队列值小的先绘制。</translation></message>
<message><source>Decides how the object enters the depth and normals texture.</source><translation>决定物体如何写入深度与法线纹理。</translation></message>
<message><source>Which step of the render path draws this pass.</source><translation>此 Pass 由渲染路径的哪一步绘制。</translation></message>
<message><source>A colour.</source><translation>一个颜色。</translation></message>
<message><source>A number with a slider.</source><translation>带滑块的数。</translation></message>
<message><source>A number.</source><translation>一个数。</translation></message>
<message><source>Four numbers.</source><translation>四个数。</translation></message>
<message><source>A texture.</source><translation>一张纹理。</translation></message>
<message><source>A cubemap.</source><translation>一张立方体贴图。</translation></message>
<message><source>Shows a check box, which switches a keyword.</source><translation>显示复选框，用于开关关键字。</translation></message>
<message><source>Shows a list of named numbers.</source><translation>显示具名数值的列表。</translation></message>
<message><source>Shows a list, which switches keywords.</source><translation>显示列表，用于切换关键字。</translation></message>
<message><source>Makes a slider finer near its low end.</source><translation>让滑块在低端更精细。</translation></message>
<message><source>Makes a slider stop at whole numbers.</source><translation>让滑块只停在整数上。</translation></message>
<message><source>Puts a heading above the property.</source><translation>在属性上方显示标题。</translation></message>
<message><source>Puts a gap above the property.</source><translation>在属性上方留出空白。</translation></message>
<message><source>Lets a colour be brighter than white.</source><translation>允许颜色比白色更亮。</translation></message>
<message><source>Says that the texture is a normal map.</source><translation>表明此纹理是法线贴图。</translation></message>
<message><source>Hides a texture's tiling and offset.</source><translation>隐藏纹理的平铺和偏移。</translation></message>
<message><source>Hides the property.</source><translation>隐藏此属性。</translation></message>
<message><source>tiling and offset reach the code through a variable named '{}', which is not declared</source><translation>平铺和偏移通过名为“{}”的变量传入代码，但它尚未声明</translation></message>
<message><source>the property '{}' must be declared again, as a variable, before the code can use it</source><translation>属性“{}”必须再声明为变量，代码才能使用</translation></message>
<message><source>Declare '{}'</source><translation>声明“{}”</translation></message>
<message><source>the property '{}' has no variable in the code, so it changes nothing</source><translation>属性“{}”在代码中没有对应的变量，因此不起作用</translation></message>
<message><source>'{}' is not among the Properties, so it has no value unless a script sets one</source><translation>“{}”不在 Properties 中，除非由脚本设置，否则没有值</translation></message>
<message><source>Add '{}' to the Properties</source><translation>将“{}”添加到 Properties</translation></message>
<message><source>doubling the attenuation was needed until Unity 4; now it makes lights twice too bright</source><translation>衰减乘 2 只在 Unity 4 及以前需要；现在会让光照亮一倍</translation></message>
<message><source>Remove the doubling</source><translation>去掉乘 2</translation></message>
<message><source>this shader has no ShadowCaster pass, so it casts no shadow and is missing from the depth texture</source><translation>此着色器没有 ShadowCaster Pass，因此不投射阴影，也不会出现在深度纹理中</translation></message>
<message><source>Borrow one through Fallback "Diffuse"</source><translation>通过 Fallback "Diffuse" 借用一个</translation></message>
<message><source>The property '{}'. {}</source><translation>属性“{}”。{}</translation></message>
<message><source>; that is GLSL, and Cg calls it '{}'</source><translation>；这是 GLSL 的写法，Cg 中叫“{}”</translation></message>
<message><source>unknown type '{}'</source><translation>未知的类型“{}”</translation></message>
<message><source>'{}' is not declared</source><translation>“{}”未声明</translation></message>
<message><source>unknown function '{}'</source><translation>未知的函数“{}”</translation></message>
<message><source>'{}' is already declared, on line {} of {}</source><translation>“{0}”已在 {2} 的第 {1} 行声明</translation></message>
<message><source>'{}' is declared here</source><translation>“{}”在此声明</translation></message>
<message><source>the earlier case is here</source><translation>先前的 case 在此</translation></message>
<message><source>a swizzle that repeats a component cannot be assigned to</source><translation>含重复分量的分量选择不能被赋值</translation></message>
<message><source>a '{}' can only be read</source><translation>“{}”是只读的</translation></message>
<message><source>this is a value, not a variable, so it cannot be changed</source><translation>这是值而不是变量，不能修改</translation></message>
<message><source>'{}' is const, so it cannot be changed</source><translation>“{}”是 const，不能修改</translation></message>
<message><source>this expression chains more than the limit of {} operations</source><translation>此表达式串联的运算超过了 {} 个的上限</translation></message>
<message><source>the program needs more than the limit of {} MB to compile</source><translation>编译此程序所需的内存超过了 {} MB 的上限</translation></message>
<message><source>constants hold more than the limit of {} numbers</source><translation>常量所含的数超过了 {} 个的上限</translation></message>
<message><source>'{}' ends up calling itself, and shaders allow no recursion; use a loop</source><translation>“{}”最终会调用自身，而着色器不允许递归；请改用循环</translation></message>
<message><source>'{}' must return a '{}', but has no 'return'</source><translation>“{}”必须返回“{}”，但没有“return”</translation></message>
<message><source>no version of '{}' takes ({}); its versions include: {}</source><translation>“{}”没有接受 ({}) 的版本；已有的版本包括：{}</translation></message>
<message><source>'{}' needs a '{}' for its parameter '{}', but is given a '{}'</source><translation>“{0}”的参数“{2}”需要“{1}”，但传入的是“{3}”</translation></message>
<message><source>'{}' takes {} to {} arguments, but is given {}</source><translation>“{}”需要 {} 到 {} 个参数，但传入了 {} 个</translation></message>
<message><source>'{}' takes 1 argument, but is given {}</source><translation>“{}”需要 1 个参数，但传入了 {} 个</translation></message>
<message><source>'{}' takes {} arguments, but is given {}</source><translation>“{}”需要 {} 个参数，但传入了 {} 个</translation></message>
<message><source>the condition of this #if is incomplete</source><translation>此 #if 的条件不完整</translation></message>
<message><source>'{}' cannot stand here in the condition of an #if</source><translation>“{}”不能出现在 #if 条件的这个位置</translation></message>
<message><source>stopped after the limit of {} errors</source><translation>错误达到 {} 个的上限，已停止</translation></message>
<message><source>the code is nested deeper than the limit of {}</source><translation>代码嵌套超过了 {} 层的上限</translation></message>
<message><source>this gives no value, but a '{}' is needed</source><translation>这里没有值，但需要一个“{}”</translation></message>
<message><source>cannot convert from '{0}' to '{1}', which has more components; add the rest, as in {1}(value{2})</source><translation>无法从“{0}”转换为分量更多的“{1}”；请补上其余分量，例如 {1}(value{2})</translation></message>
<message><source>cannot convert from '{0}' to '{1}' without a cast; write ({1})0</source><translation>从“{0}”转换为“{1}”需要强制转换；请写成 ({1})0</translation></message>
<message><source>cannot convert from '{}' to '{}'</source><translation>无法从“{}”转换为“{}”</translation></message>
<message><source>a '{}' cannot be made from ({})</source><translation>无法用 ({1}) 构造“{0}”</translation></message>
<message><source>'{0}' needs {1} numbers, but is given 1; to repeat one, write ({0})value</source><translation>“{0}”需要 {1} 个数，但只给了 1 个；要重复同一个数，请写成 ({0})value</translation></message>
<message><source>'{}' needs {} numbers, but is given {}</source><translation>“{}”需要 {} 个数，但给了 {} 个</translation></message>
<message><source>'{}' cannot take ({})</source><translation>“{}”不能接受 ({})</translation></message>
<message><source>'{}' takes a sampler; read a texture object with .Sample()</source><translation>“{}”需要采样器；纹理对象请用 .Sample() 读取</translation></message>
<message><source>'{}' needs a '{}' as argument {}, but is given a '{}'</source><translation>“{0}”的第 {2} 个参数需要“{1}”，但传入的是“{3}”</translation></message>
<message><source>macros and includes expand to more than the limit of {} million tokens</source><translation>宏和包含文件展开后超过了 {} 百万个记号的上限</translation></message>
<message><source>'defined' takes one name, as in defined(NAME)</source><translation>“defined”接受一个名称，例如 defined(NAME)</translation></message>
<message><source>the '(' after the macro '{}' is never closed</source><translation>宏“{}”后的“(”没有闭合</translation></message>
<message><source>the macro '{}' takes {} argument(s), but is given {}</source><translation>宏“{}”需要 {} 个参数，但传入了 {} 个</translation></message>
<message><source>a '{}' has no methods; read it with tex2D() or its kin</source><translation>“{}”没有方法；请用 tex2D() 之类的函数读取</translation></message>
<message><source>'{}' has no method named '{}'</source><translation>“{}”没有名为“{}”的方法</translation></message>
<message><source>'{}' works on int and uint, not on '{}' and '{}'</source><translation>“{}”只能用于 int 和 uint，不能用于“{}”和“{}”</translation></message>
<message><source>'*' cannot combine '{}' and '{}'; for a matrix product, write mul(a, b)</source><translation>“*”不能用于“{}”和“{}”；矩阵乘法请写成 mul(a, b)</translation></message>
<message><source>'{}' cannot combine '{}' and '{}'</source><translation>“{}”不能用于“{}”和“{}”</translation></message>
<message><source>'{}' has no member named '{}'</source><translation>“{}”没有名为“{}”的成员</translation></message>
<message><source>'{}' has no member named '{}'; pick up to four components, all from xyzw or all from rgba</source><translation>“{}”没有名为“{}”的成员；最多可选四个分量，且须全部取自 xyzw 或全部取自 rgba</translation></message>
<message><source>'{}' has no component '{}'; it has only {}</source><translation>“{}”没有分量“{}”；它只有 {}</translation></message>
<message><source>'{}' has no member named '{}'; its cells are _m00 to _m{}{}</source><translation>“{}”没有名为“{}”的成员；它的元素是 _m00 到 _m{}{}</translation></message>
<message><source>this operator works on numbers, not on '{}'</source><translation>此运算符只能用于数值，不能用于“{}”</translation></message>
<message><source>'~' works on int and uint, not on '{}'</source><translation>“~”只能用于 int 和 uint，不能用于“{}”</translation></message>
<message><source>'?:' cannot choose between '{}' and '{}' by a '{}'</source><translation>“?:”无法根据“{2}”在“{0}”和“{1}”之间选择</translation></message>
<message><source>a '{}' has no elements to pick with [ ]</source><translation>“{}”没有可用 [ ] 选取的元素</translation></message>
<message><source>index {} is outside '{}', whose elements are numbered 0 to {}</source><translation>下标 {} 超出了“{}”的范围，其元素编号为 0 到 {}</translation></message>
<message><source>this '}}' has no '{{' before it</source><translation>这个“}}”前面没有对应的“{{”</translation></message>
<message><source>this statement is outside any function; is there a '}}' too many above?</source><translation>此语句不在任何函数中；上面是否多了一个“}}”？</translation></message>
<message><source>this number must be known when compiling</source><translation>这个数必须在编译时就能确定</translation></message>
<message><source>an array's [ ] go after its name, as in float values[4]</source><translation>数组的 [ ] 应写在名称之后，例如 float values[4]</translation></message>
<message><source>'{}' cannot be of type void</source><translation>“{}”不能是 void 类型</translation></message>
<message><source>the array '{0}' needs a size, as in {0}[4]</source><translation>数组“{0}”需要指定大小，例如 {0}[4]</translation></message>
<message><source>expected a value before {}</source><translation>{} 之前缺少一个值</translation></message>
<message><source>'{}' is not a number, and a name cannot start with a digit</source><translation>“{}”不是数，而名称不能以数字开头</translation></message>
<message><source>expected ',' or ')' before {}</source><translation>{} 之前缺少“,”或“)”</translation></message>
<message><source>'{}' is a type, but a value is needed here</source><translation>“{}”是类型，但这里需要一个值</translation></message>
<message><source>'{0}' is a function; call it as {0}(...)</source><translation>“{0}”是函数；请写成 {0}(...) 来调用</translation></message>
<message><source>a function has more than the limit of {} parameters</source><translation>函数的参数超过了 {} 个的上限</translation></message>
<message><source>'{}' has more than the limit of {} overloads</source><translation>“{}”的重载超过了 {} 个的上限</translation></message>
<message><source>'{}' is used, but is only declared: it has no body</source><translation>“{}”被使用了，但只有声明，没有函数体</translation></message>
<message><source>this 'else' has no 'if' before it; look for a stray ';' or missing {{ }} after the 'if'</source><translation>这个“else”前面没有“if”；请检查“if”之后是否多了“;”或少了 {{ }}</translation></message>
<message><source>this switch already has such a case</source><translation>此 switch 已有相同的 case</translation></message>
<message><source>'{}' must return a '{}'</source><translation>“{}”必须返回“{}”</translation></message>
<message><source>'{}' is void, so it cannot return a value</source><translation>“{}”是 void，不能返回值</translation></message>
<message><source>'{}' is not inside a loop</source><translation>“{}”不在循环中</translation></message>
<message><source>expected a type, such as float4, before {}</source><translation>{} 之前缺少类型，例如 float4</translation></message>
<message><source>a patch needs a type and a count, as in InputPatch&lt;appdata, 3&gt;</source><translation>面片需要类型和数量，例如 InputPatch&lt;appdata, 3&gt;</translation></message>
<message><source>a '{}' cannot be the element here</source><translation>“{}”不能作为这里的元素类型</translation></message>
<message><source>this size must be known when compiling: use a number or a 'static const'</source><translation>此大小必须在编译时就能确定：请使用数字或“static const”</translation></message>
<message><source>this size is {}, but must be from 1 to the limit of {}</source><translation>此大小为 {}，但必须在 1 到上限 {} 之间</translation></message>
<message><source>the elements of an array need a size</source><translation>数组的元素需要指定大小</translation></message>
<message><source>this type holds more than the limit of {} numbers</source><translation>此类型所含的数超过了 {} 个的上限</translation></message>
<message><source>a struct has more than the limit of {} members</source><translation>结构体的成员超过了 {} 个的上限</translation></message>
<message><source>a struct cannot contain itself</source><translation>结构体不能包含自身</translation></message>
<message><source>this struct already has a member named '{}'</source><translation>此结构体已有名为“{}”的成员</translation></message>
<message><source>a member of a struct cannot have an initial value</source><translation>结构体的成员不能有初始值</translation></message>
<message><source>the type '{}' is already defined</source><translation>类型“{}”已定义</translation></message>
<message><source>the program includes more than the limit of {} files</source><translation>程序包含的文件超过了 {} 个的上限</translation></message>
<message><source>this comment is never closed by '*/'</source><translation>此注释没有用“*/”结束</translation></message>
<message><source>this #if is never closed by an #endif</source><translation>此 #if 没有对应的 #endif</translation></message>
<message><source>unknown directive '#{}'</source><translation>未知的指令“#{}”</translation></message>
<message><source>this directive needs the name of a macro</source><translation>此指令需要宏的名称</translation></message>
<message><source>this #{} has no #if before it</source><translation>此 #{} 前面没有 #if</translation></message>
<message><source>this #{} comes after the #else of its #if</source><translation>此 #{} 出现在其 #if 的 #else 之后</translation></message>
<message><source>#include takes a file name in straight quotes, such as "UnityCG.cginc"</source><translation>#include 的文件名要用半角直引号括起，例如 "UnityCG.cginc"</translation></message>
<message><source>includes are nested deeper than the limit of {}; does '{}' include itself?</source><translation>包含文件的嵌套超过了 {} 层的上限；“{}”是否包含了自身？</translation></message>
<message><source>cannot find the include file '{}'</source><translation>找不到包含文件“{}”</translation></message>
<message><source>'{}' is a full-width or typographic character; type '{}' instead</source><translation>“{}”是全角或排版字符；请改为半角的 {}</translation></message>
<message><source>this '"' is never closed</source><translation>这个引号 " 没有闭合</translation></message>
<message><source>the control character {} cannot be part of code</source><translation>代码中不能有控制字符 {}</translation></message>
<message><source>'{}' cannot be part of code; names use A-Z, 0-9 and _, and comments start with //</source><translation>代码中不能有“{}”；名称只能用 A-Z、0-9 和 _，注释以 // 开头</translation></message>
<message><source>expected '{}' before {}</source><translation>{1} 之前缺少“{0}”</translation></message>
<message><source>{} is a keyword, so it cannot be used as a name</source><translation>{} 是关键字，不能用作名称</translation></message>
<message><source>expected a name before {}</source><translation>{} 之前缺少名称</translation></message>
<message><source>a ';' is missing after '{}'</source><translation>“{}”之后缺少“;”</translation></message>
<message><source>this ')' has no '(' before it</source><translation>这个“)”前面没有对应的“(”</translation></message>
<message><source>this '{{' is never closed by a '}}'</source><translation>这个“{{”没有对应的“}}”</translation></message>
<message><source>the end of the program</source><translation>程序末尾</translation></message>
<message><source>this '{}' is never closed by a '{}'</source><translation>这个“{}”没有对应的“{}”</translation></message>
<message><source>it must be clear at compile time which texture, sampler or buffer this is</source><translation>必须在编译时就能确定这是哪个纹理、采样器或缓冲</translation></message>
<message><source>this must be part of a writable buffer or texture</source><translation>这必须是可写缓冲或纹理的一部分</translation></message>
<message><source>no graphics card implements noise(), so it gives 0</source><translation>没有显卡实现 noise()，因此结果为 0</translation></message>
<message><source>this gives the value at the pixel's centre here</source><translation>这里得到的是像素中心的值</translation></message>
<message><source>sample positions are all (0, 0) here</source><translation>这里的采样位置都是 (0, 0)</translation></message>
<message><source>{} works only on pixels, and here it is reached from another stage</source><translation>{} 只能用于像素，而这里是从其他阶段调用的</translation></message>
<message><source>'{}' needs [{}(N)] above it, with N from 1 to {}</source><translation>“{}”上方需要 [{}(N)]，N 为 1 到 {}</translation></message>
<message><source>a fragment function cannot output {}; use SV_Target0 to SV_Target7 or SV_Depth</source><translation>片元函数不能输出 {}；请使用 SV_Target0 到 SV_Target7 或 SV_Depth</translation></message>
<message><source>'{}' must have {} elements for this kind of primitive</source><translation>对于这种图元，“{}”必须有 {} 个元素</translation></message>
<message><source>a geometry function takes an array such as 'triangle v2g corners[3]' and a stream such as 'inout TriangleStream&lt;g2f&gt; stream'</source><translation>几何函数接受一个数组（如“triangle v2g corners[3]”）和一个流（如“inout TriangleStream&lt;g2f&gt; stream”）</translation></message>
<message><source>'{}' needs [domain("tri")], "quad" or "isoline" above it</source><translation>“{}”上方需要 [domain("tri")]、"quad" 或 "isoline"</translation></message>
<message><source>there is no function called '{}'</source><translation>没有名为“{}”的函数</translation></message>
<message><source>only a geometry function can take a stream</source><translation>只有几何函数才能接受流</translation></message>
<message><source>'{}' needs [patchconstantfunc("NAME")] above it</source><translation>“{}”上方需要 [patchconstantfunc("NAME")]</translation></message>
<message><source>#pragma hull and #pragma domain go together</source><translation>#pragma hull 和 #pragma domain 必须同时使用</translation></message>
<message><source>the stage before does not output {}, so '{}' is zero</source><translation>上一阶段没有输出 {}，因此“{}”为零</translation></message>
<message><source>includes nest more than {} deep</source><translation>包含文件的嵌套超过了 {} 层</translation></message>
<message><source>the code grows past {} tokens</source><translation>代码超过了 {} 个记号</translation></message>
<message><source>in the generated code, line {}: {}</source><translation>在生成的代码第 {} 行：{}</translation></message>
<message><source>cannot find the include file '{}'; is the package '{}' in the project?</source><translation>找不到包含文件“{}”；项目中有“{}”这个包吗？</translation></message>
<message><source>there is no shader called '{}' to fall back on</source><translation>没有名为“{}”的着色器可作为 Fallback</translation></message>
<message><source>the Fallback '{}' leads round in a cycle</source><translation>Fallback“{}”形成了循环</translation></message>
<message><source>the chain of Fallbacks is longer than the limit of {}</source><translation>Fallback 链超过了 {} 层的上限</translation></message>
<message><source>UsePass takes a shader's name, a slash and a pass's name, as in "Standard/FORWARD"</source><translation>UsePass 的格式为着色器名、斜杠、Pass 名，例如 "Standard/FORWARD"</translation></message>
<message><source>UsePass "{}" leads round in a cycle</source><translation>UsePass "{}" 形成了循环</translation></message>
<message><source>UsePass goes past the limit of {} uses, {} deep</source><translation>UsePass 超过了 {} 次、{} 层的上限</translation></message>
<message><source>there is no shader called '{}' to take a pass from</source><translation>没有名为“{}”的着色器可供引用 Pass</translation></message>
<message><source>the shader '{}' has errors, so its pass '{}' cannot be used</source><translation>着色器“{}”有错误，无法使用它的 Pass“{}”</translation></message>
<message><source>the shader '{}' has no pass called '{}'</source><translation>着色器“{}”没有名为“{}”的 Pass</translation></message>
<message><source>the queue '{}' is unknown, so Geometry is used</source><translation>未知的队列“{}”，改用 Geometry</translation></message>
<message><source>Unity would not run this program on OpenGL; Sheen draws it all the same</source><translation>Unity 不会在 OpenGL 上运行此程序；Sheen 仍会绘制它</translation></message>
<message><source>a surface shader makes its own passes: move this program out of the Pass block</source><translation>表面着色器会自行生成 Pass：请把此程序移到 Pass 块之外</translation></message>
<message><source>name the vertex function with '#pragma vertex NAME'</source><translation>请用“#pragma vertex NAME”指定顶点函数</translation></message>
<message><source>name the fragment function with '#pragma fragment NAME'</source><translation>请用“#pragma fragment NAME”指定片元函数</translation></message>
<message><source>'#pragma {}' needs the name of a function</source><translation>“#pragma {}”需要函数名</translation></message>
<message><source>ray tracing and compute programs are not supported</source><translation>不支持光线追踪和计算程序</translation></message>
<message><source>'#pragma {}' is unknown and ignored</source><translation>已忽略未知的“#pragma {}”</translation></message>
<message><source>expected a shader model such as 3.0, so this is ignored</source><translation>这里应为 3.0 这样的着色器模型，已忽略</translation></message>
<message><source>'{}' is not a valid keyword, so it is ignored</source><translation>“{}”不是有效的关键字，已忽略</translation></message>
<message><source>this pass has more variants than the limit of {}</source><translation>此 Pass 的变体超过了 {} 个的上限</translation></message>
<message><source>'#pragma surface' needs this function in the form '{}'</source><translation>“#pragma surface”要求此函数的形式为“{}”</translation></message>
<message><source>the include library does not declare appdata_full</source><translation>包含库没有声明 appdata_full</translation></message>
<message><source>this surface shader needs '{}' in the struct '{}'</source><translation>此表面着色器要求结构体“{1}”中有“{0}”</translation></message>
<message><source>there is no lighting model '{}', which would be a function called '{}'</source><translation>没有光照模型“{}”，它应是名为“{}”的函数</translation></message>
<message><source>the lighting model '{}' works on a {}, but the surface function fills in a {}</source><translation>光照模型“{}”使用 {}，但表面函数填写的是 {}</translation></message>
<message><source>a lighting function takes ({0} s, half3 lightDir[, half3 viewDir], half atten) or ({0} s[, half3 viewDir], UnityGI gi)</source><translation>光照函数的参数应为 ({0} s, half3 lightDir[, half3 viewDir], half atten) 或 ({0} s[, half3 viewDir], UnityGI gi)</translation></message>
<message><source>this option needs a name after a colon, as in '{}:NAME'</source><translation>此选项需要在冒号后写上名称，例如“{}:NAME”</translation></message>
<message><source>the surface option '{}' is unknown and ignored</source><translation>已忽略未知的表面着色器选项“{}”</translation></message>
<message><source>name the surface function and a lighting model, as in '#pragma surface surf Lambert'</source><translation>请指定表面函数和光照模型，例如“#pragma surface surf Lambert”</translation></message>
<message><source>with these keywords the lighting model has no function for the {} pass</source><translation>使用这些关键字时，光照模型没有用于 {} Pass 的函数</translation></message>
<message><source>a program outside a Pass block needs '#pragma surface'; a vertex and fragment program goes inside 'Pass {{ }}'</source><translation>Pass 块之外的程序需要“#pragma surface”；顶点/片元程序应写在“Pass {{ }}”之内</translation></message>
<message><source>this comment is never closed with '*/'</source><translation>此注释没有用“*/”结束</translation></message>
<message><source>this text lacks its closing quotation mark</source><translation>此文本缺少结尾的引号</translation></message>
<message><source>this {} has no {}</source><translation>此 {} 没有对应的 {}</translation></message>
<message><source>the shader has more include blocks than the limit of {}</source><translation>着色器的包含块超过了 {} 个的上限</translation></message>
<message><source>the shader's commands and tags are longer than the limit of {} KB</source><translation>着色器的命令和标签超过了 {} KB 的上限</translation></message>
<message><source>the shader has more SubShaders and passes than the limit of {}</source><translation>着色器的 SubShader 和 Pass 超过了 {} 个的上限</translation></message>
<message><source>a shader starts with Shader "Name" {{</source><translation>着色器应以 Shader "Name" {{ 开头</translation></message>
<message><source>the shader has already ended, so the rest is ignored; is there a '}}' too many?</source><translation>着色器已经结束，其余内容被忽略；是否多了一个“}}”？</translation></message>
<message><source>the shader has no SubShader</source><translation>着色器没有 SubShader</translation></message>
<message><source>the property '{}' is already declared, so this one is ignored</source><translation>属性“{}”已声明过，此处被忽略</translation></message>
<message><source>a pass can have only one program</source><translation>一个 Pass 只能有一个程序</translation></message>
<message><source>a pass can have at most {} SetTexture stages</source><translation>一个 Pass 最多有 {} 个 SetTexture 阶段</translation></message>
<message><source>texture matrices have had no effect since Unity 5</source><translation>纹理矩阵自 Unity 5 起不再生效</translation></message>
<message><source>expected four numbers such as (1, 1, 1, 1)</source><translation>这里应为四个数，例如 (1, 1, 1, 1)</translation></message>
<message><source>TexGen has had no effect since Unity 5</source><translation>TexGen 自 Unity 5 起不再生效</translation></message>
<message><source>render targets are numbered from 0 to {}</source><translation>渲染目标的编号为 0 到 {}</translation></message>
<message><source>the blend operation '{}' is not supported, so Add is used</source><translation>不支持混合操作“{}”，改用 Add</translation></message>
<message><source>expected 0 or some of the letters RGBA</source><translation>这里应为 0，或 RGBA 中的若干字母</translation></message>
<message><source>the character '{}' may stand only in a comment or between quotation marks</source><translation>字符“{}”只能出现在注释或引号中</translation></message>
<message><source>expected '{}'</source><translation>这里应为“{}”</translation></message>
<message><source>expected text in quotation marks</source><translation>这里应为用引号括起的文本</translation></message>
<message><source>expected a name</source><translation>这里应为名称</translation></message>
<message><source>expected a number</source><translation>这里应为数字</translation></message>
<message><source>'{}' cannot stand here</source><translation>“{}”不能出现在这里</translation></message>
<message><source>expected one of {}</source><translation>这里应为以下之一：{}</translation></message>
<message><source>this '[' is not closed on its line</source><translation>这个“[”没有在本行闭合</translation></message>
<message><source>blocks are nested deeper than the limit of {}</source><translation>块的嵌套超过了 {} 层的上限</translation></message>
<message><source>this '{{' is never closed</source><translation>这个“{{”没有闭合</translation></message>
<message><source>expected a command or '}}'</source><translation>这里应为命令或“}}”</translation></message>
<message><source>'{}' is not a command that can stand in {}</source><translation>“{}”不是可用于 {} 的命令</translation></message>
<message><source>{} after '{}'</source><translation>{}（在“{}”之后）</translation></message>
<message><source>{}, but found '{}'</source><translation>{}，但遇到了“{}”</translation></message>
<message><source>this is a folder, not a file</source><translation>这是文件夹，不是文件</translation></message>
<message><source>cannot write the file: its folder does not exist</source><translation>无法写入文件：其所在的文件夹不存在</translation></message>
<message><source>cannot write the file: {}</source><translation>无法写入文件：{}</translation></message>
<message><source>this is not text in UTF-8, or in UTF-16 with a byte order mark</source><translation>这不是 UTF-8 文本，也不是带字节顺序标记的 UTF-16 文本</translation></message>
<message><source>; did you mean '{}'?</source><translation>；你是想写“{}”吗？</translation></message>
<message><source>drawing needs OpenGL 4.1, and no driver here offers it; install your GPU's driver, or Mesa (on Debian: libegl1, libegl-mesa0 and libgl1-mesa-dri)</source><translation>绘制需要 OpenGL 4.1，但这里没有驱动程序提供它；请安装显卡驱动或 Mesa（Debian 上为 libegl1、libegl-mesa0 和 libgl1-mesa-dri）</translation></message>
<message><source>drawing needs OpenGL 4.1, and no driver here offers it; install the driver from your GPU's maker</source><translation>绘制需要 OpenGL 4.1，但这里没有驱动程序提供它；请安装显卡厂商提供的驱动</translation></message>
<message><source>this system picks the GPU itself; on Windows, choose one for Sheen in Settings &gt; System &gt; Display &gt; Graphics</source><translation>此系统自行选择 GPU；在 Windows 上，请到“设置 &gt; 系统 &gt; 显示 &gt; 图形”中为 Sheen 指定</translation></message>
<message><source>'{}' is none of the devices that --gpu lists</source><translation>“{}”不在 --gpu 列出的设备之中</translation></message>
<message><source>the file was written only in part: {}; a whole copy is in '{}'</source><translation>文件只写入了一部分：{}；完整的副本在“{}”中</translation></message>
<message><source>cannot write the file: another program holds it; close it there, or choose another name</source><translation>无法写入文件：它正被另一个程序占用；请在该程序中关闭它，或换一个文件名</translation></message>
<message><source>the graphics driver was reset while drawing; the next frame starts afresh</source><translation>显卡驱动在绘制时被重置；下一帧将重新开始</translation></message>
<message><source>the OpenGL driver refuses this: {}</source><translation>OpenGL 驱动拒绝了这段代码：{}</translation></message>
<message><source>the graphics driver ran out of memory</source><translation>显卡驱动内存不足</translation></message>
<message><source>the graphics driver skipped part of the frame (OpenGL error {:#x})</source><translation>显卡驱动跳过了此帧的部分内容（OpenGL 错误 {:#x}）</translation></message>
<message><source>this program needs OpenGL {}.{}, and the driver offers {}</source><translation>此程序需要 OpenGL {}.{}，而驱动提供的是 {}</translation></message>
<message><source>this loop was stopped after {} rounds: it is endless, or too long to draw</source><translation>此循环在 {} 次之后被终止：它是死循环，或长得无法绘制</translation></message>
<message><source>the graphics driver has no room for a {}x{} picture; try a smaller size or less MSAA</source><translation>显卡驱动无法容纳 {}x{} 的画面；请减小尺寸或降低 MSAA</translation></message>
<message><source>a baked cubemap's side must be from 1 to {} pixels</source><translation>烘焙的立方体贴图边长必须为 1 到 {} 像素</translation></message>
<message><source>supersampling must be from 1 to {}</source><translation>超采样必须为 1 到 {}</translation></message>
<message><source>a sequence needs at least one frame, and a frame rate above 0</source><translation>序列至少需要一帧，且帧率须大于 0</translation></message>
<message><source>blit {} draws pass {}, but the shader's passes are 0 to {}</source><translation>Blit {} 绘制 Pass {}，但着色器的 Pass 只有 0 到 {}</translation></message>
<message><source>blit {} repeats {} times, but the limits are 1 and {}</source><translation>Blit {} 重复 {} 次，但允许的范围是 1 到 {}</translation></message>
<message><source>blit {} downsamples by {}, but the least is 1</source><translation>Blit {} 的降采样倍数为 {}，但最小为 1</translation></message>
<message><source>blit {} reads '{}', which no earlier blit writes{}</source><translation>Blit {} 读取“{}”，但之前没有 Blit 写入它{}</translation></message>
<message><source>the effect is skipped, because no blit writes 'destination'</source><translation>已跳过此特效，因为没有 Blit 写入“destination”</translation></message>
<message><source>'{}' is drawn forward, because neither it nor a Fallback has a Vertex pass</source><translation>“{}”改用前向渲染，因为它和它的 Fallback 都没有 Vertex Pass</translation></message>
<message><source>'{}' is drawn with its Fallback '{}', because it has no Vertex pass</source><translation>“{}”改用其 Fallback“{}”绘制，因为它没有 Vertex Pass</translation></message>
<message><source>'{}' is drawn with its Fallback '{}', because it has no usable SubShader for this render path</source><translation>“{}”改用其 Fallback“{}”绘制，因为它没有适用于此渲染路径的 SubShader</translation></message>
<message><source>'{}' is drawn forward, because a G-buffer cannot hold transparent objects</source><translation>“{}”改用前向渲染，因为 G-buffer 无法容纳透明物体</translation></message>
<message><source>'{}' is drawn forward, because it has no Deferred pass</source><translation>“{}”改用前向渲染，因为它没有 Deferred Pass</translation></message>
<message><source>'{}' is drawn forward, because it has no PrePassBase and PrePassFinal passes</source><translation>“{}”改用前向渲染，因为它没有 PrePassBase 和 PrePassFinal Pass</translation></message>
<message><source>'{}' is invisible, because it has no pass for this render path</source><translation>“{}”不可见，因为它没有用于此渲染路径的 Pass</translation></message>
<message><source>'{}' is magenta, because none of its SubShaders supports desktop OpenGL within the maximum LOD, and it has no Fallback that does</source><translation>“{}”显示为品红色，因为在最大 LOD 之内，它和它的 Fallback 都没有支持桌面 OpenGL 的 SubShader</translation></message>
<message><source>cannot load the texture for {}: {}</source><translation>无法载入 {} 的纹理：{}</translation></message>
<message><source>a picture's width and height must be from 1 to {} pixels</source><translation>图片的宽和高必须为 1 到 {} 像素</translation></message>
<message><source>the scene has more lights than the limit of {}</source><translation>场景中的光源超过了 {} 个的上限</translation></message>
<message><source>the scene has more objects than the limit of {}</source><translation>场景中的物体超过了 {} 个的上限</translation></message>
<message><source>the scene is drawn forward, because the camera is orthographic</source><translation>场景改用前向渲染，因为相机是正交的</translation></message>
<message><source>'{}' has {} entries, and the limit is {}</source><translation>“{}”有 {} 项，而上限为 {}</translation></message>
<message><source>'near' must be greater than 0</source><translation>“near”必须大于 0</translation></message>
<message><source>the camera's 'far' must be greater than its 'near'</source><translation>相机的“far”必须大于“near”</translation></message>
<message><source>the file '{}' does not exist</source><translation>文件“{}”不存在</translation></message>
<message><source>Alpha Blend Shadow</source><translation>半透明阴影</translation></message>
<message><source>Hooks and passes</source><translation>钩子与 Pass</translation></message>
<message><source>A see-through object that casts through its fallback.</source><translation>通过 Fallback 投射阴影的半透明物体。</translation></message>
<message><source>Alpha Test Shadow</source><translation>透明度测试阴影</translation></message>
<message><source>Two-sided leaves whose shadow has the same holes.</source><translation>双面树叶，阴影带有同样的镂空。</translation></message>
<message><source>Anisotropic</source><translation>各向异性</translation></message>
<message><source>Lighting models</source><translation>光照模型</translation></message>
<message><source>Brushed metal: grooves smear the highlight into a band.</source><translation>拉丝金属：细纹把高光拉成一条光带。</translation></message>
<message><source>Basic Diffuse</source><translation>基础漫反射</translation></message>
<message><source>Lambert's law as a custom lighting function.</source><translation>用自定义光照函数实现兰伯特定律。</translation></message>
<message><source>Blend Modes</source><translation>混合模式</translation></message>
<message><source>Image effects</source><translation>屏幕特效</translation></message>
<message><source>Multiply, add or screen a layer over the picture.</source><translation>以正片叠底、相加或滤色方式叠加图层。</translation></message>
<message><source>Blinn-Phong</source><translation>Blinn-Phong</translation></message>
<message><source>The built-in model, on every render path.</source><translation>内置光照模型，适用于所有渲染路径。</translation></message>
<message><source>Bloom</source><translation>泛光</translation></message>
<message><source>A glow round everything brighter than white.</source><translation>比白色更亮的地方都带上光晕。</translation></message>
<message><source>Brightness, Saturation, Contrast</source><translation>亮度、饱和度、对比度</translation></message>
<message><source>Three adjustments, each one lerp.</source><translation>三项调整，各用一次 lerp。</translation></message>
<message><source>Cubemap Reflection</source><translation>立方体贴图反射</translation></message>
<message><source>Reflection</source><translation>反射</translation></message>
<message><source>A mirror from one cubemap lookup.</source><translation>采样一次立方体贴图得到镜面。</translation></message>
<message><source>Custom Blinn-Phong</source><translation>自定义 Blinn-Phong</translation></message>
<message><source>A highlight from the half vector.</source><translation>用半角向量计算高光。</translation></message>
<message><source>Dissolve</source><translation>消融</translation></message>
<message><source>Burning away through noise, shadow and all.</source><translation>按噪声烧蚀，阴影也随之消失。</translation></message>
<message><source>Edge Detect</source><translation>边缘检测</translation></message>
<message><source>Ink lines from the depth and normals texture.</source><translation>用深度与法线纹理勾勒墨线。</translation></message>
<message><source>Extrusion</source><translation>挤出</translation></message>
<message><source>A vertex function inflates the mesh.</source><translation>用顶点函数让网格膨胀。</translation></message>
<message><source>Final Color</source><translation>最终颜色</translation></message>
<message><source>A tint that comes after the lighting.</source><translation>在光照之后再染色。</translation></message>
<message><source>Fixed Function</source><translation>固定管线</translation></message>
<message><source>Lighting and texture combiners, with no program.</source><translation>不写程序，只用光照和纹理混合器。</translation></message>
<message><source>Forward Lights</source><translation>前向光照</translation></message>
<message><source>Base and additive passes by hand: pixel, vertex and SH lights.</source><translation>手写基础与叠加 Pass：逐像素、逐顶点和球谐光照。</translation></message>
<message><source>Fresnel Cubemap</source><translation>菲涅耳反射</translation></message>
<message><source>Car paint: a reflection that grows towards the edge.</source><translation>车漆：越靠近边缘反射越强。</translation></message>
<message><source>Gaussian Blur</source><translation>高斯模糊</translation></message>
<message><source>Two one-dimensional passes, on a smaller copy.</source><translation>在缩小的副本上做两次一维模糊。</translation></message>
<message><source>Grab Refraction</source><translation>抓屏折射</translation></message>
<message><source>Glass that bends what has already been drawn.</source><translation>扭曲已绘制画面的玻璃。</translation></message>
<message><source>Grayscale</source><translation>灰度</translation></message>
<message><source>Luma, mixed in by an amount.</source><translation>按比例混入亮度。</translation></message>
<message><source>Half Lambert</source><translation>半兰伯特</translation></message>
<message><source>Light that wraps round to the dark side.</source><translation>绕到暗面的光照。</translation></message>
<message><source>Hologram</source><translation>全息投影</translation></message>
<message><source>An additive rim with scan lines.</source><translation>带扫描线的叠加边缘光。</translation></message>
<message><source>Levels Effect</source><translation>色阶特效</translation></message>
<message><source>Black point, white point and gamma over the whole picture.</source><translation>调整整个画面的黑场、白场和伽马。</translation></message>
<message><source>Levels</source><translation>色阶</translation></message>
<message><source>Black point, white point and gamma on a texture.</source><translation>调整纹理的黑场、白场和伽马。</translation></message>
<message><source>Masked Reflection</source><translation>遮罩反射</translation></message>
<message><source>Chrome that shows through rust.</source><translation>从锈迹中露出的铬。</translation></message>
<message><source>Soft Metal</source><translation>柔和金属</translation></message>
<message><source>A painted highlight profile with a Fresnel term.</source><translation>手绘的高光曲线加上菲涅耳项。</translation></message>
<message><source>Nearest Probe</source><translation>最近的探针</translation></message>
<message><source>A moving mirror takes the nearest baked cubemap.</source><translation>移动的镜面选用最近的烘焙立方体贴图。</translation></message>
<message><source>Night Vision</source><translation>夜视</translation></message>
<message><source>Gain, green phosphor, lens distortion, scan lines and noise.</source><translation>增益、绿色荧光、镜头畸变、扫描线和噪点。</translation></message>
<message><source>Normal Map</source><translation>法线贴图</translation></message>
<message><source>Carved detail on a smooth mesh.</source><translation>光滑网格上的雕刻细节。</translation></message>
<message><source>Normal-Mapped Reflection</source><translation>法线贴图反射</translation></message>
<message><source>Hammered brass: a reflection for each bump.</source><translation>锤纹黄铜：每个凹凸都有自己的反射。</translation></message>
<message><source>Old Film</source><translation>老电影</translation></message>
<message><source>Sepia, vignette, scratches, dust and flicker.</source><translation>棕褐色调、暗角、划痕、灰尘和闪烁。</translation></message>
<message><source>Overlay</source><translation>叠加</translation></message>
<message><source>Multiplies the darks and screens the lights.</source><translation>暗部正片叠底，亮部滤色。</translation></message>
<message><source>Phong</source><translation>Phong</translation></message>
<message><source>A highlight from the reflection vector.</source><translation>用反射向量计算高光。</translation></message>
<message><source>Prepass Lighting</source><translation>Prepass 光照</translation></message>
<message><source>Restyles the sum of all the lights at once.</source><translation>一次性改变所有光照之和的风格。</translation></message>
<message><source>Procedural Texture</source><translation>程序纹理</translation></message>
<message><source>Marble from generated noise.</source><translation>用生成的噪声做大理石。</translation></message>
<message><source>Ramp BRDF</source><translation>渐变 BRDF</translation></message>
<message><source>Key, fill and rim from one painted square.</source><translation>用一张方形贴图得到主光、补光和边缘光。</translation></message>
<message><source>Key and fill light from one gradient.</source><translation>用一条渐变得到主光和补光。</translation></message>
<message><source>Scene Depth</source><translation>场景深度</translation></message>
<message><source>The camera's depth texture.</source><translation>相机的深度纹理。</translation></message>
<message><source>Scrolling UV</source><translation>UV 滚动</translation></message>
<message><source>Lava that flows because time is added to the UVs.</source><translation>把时间加到 UV 上，让岩浆流动。</translation></message>
<message><source>A caster and a receiver by hand, under a sun, a spot and a point light.</source><translation>手写阴影的投射与接收，使用平行光、聚光灯和点光源。</translation></message>
<message><source>Spaces</source><translation>坐标空间</translation></message>
<message><source>Six coordinate systems, shown as colours.</source><translation>用颜色显示六种坐标系。</translation></message>
<message><source>Specular Mask</source><translation>高光遮罩</translation></message>
<message><source>A texture says where a surface shines, and in what colour.</source><translation>用纹理决定哪里有高光以及高光的颜色。</translation></message>
<message><source>Sphere Map</source><translation>球面贴图</translation></message>
<message><source>A whole material and its lighting from one picture of a ball.</source><translation>用一张球体图片得到完整的材质和光照。</translation></message>
<message><source>Sprite Sheet</source><translation>序列帧图集</translation></message>
<message><source>A flip book, turned by a driven property.</source><translation>由受驱动的属性翻动的序列帧动画。</translation></message>
<message><source>Standard Specular</source><translation>标准（高光）</translation></message>
<message><source>Physically based, in the specular workflow, with every map and mode.</source><translation>基于物理的高光工作流，含全部贴图和模式。</translation></message>
<message><source>Standard</source><translation>标准</translation></message>
<message><source>Physically based, in the metallic workflow, with every map and mode.</source><translation>基于物理的金属度工作流，含全部贴图和模式。</translation></message>
<message><source>Texture Blend</source><translation>纹理混合</translation></message>
<message><source>Terrain: four layers, weighted by a fifth texture.</source><translation>地形：四个图层，由第五张纹理决定权重。</translation></message>
<message><source>Toon</source><translation>卡通</translation></message>
<message><source>Flat steps of light, and an outline pass.</source><translation>分阶的平涂光照，加上描边 Pass。</translation></message>
<message><source>Eight lights in one pass, summed for each vertex.</source><translation>一个 Pass 中逐顶点累加八个光源。</translation></message>
<message><source>'{}' holds more than the limit of {} numbers for a variable</source><translation>“{}”所含的数超过了每个变量 {} 个的上限</translation></message>
<message><source>with all that it calls, '{}' has more than the limit of {} operations</source><translation>算上它调用的所有函数，“{}”的运算超过了 {} 次的上限</translation></message>
<message><source>'{}' is [NonModifiableTextureData], so it keeps the texture that the shader's .meta file gives it</source><translation>“{}”带有 [NonModifiableTextureData]，因此仍使用着色器的 .meta 文件指定的纹理</translation></message>
<message><source>the graphics driver is still compiling after {} s; Ctrl+C gives up</source><translation>已过 {} 秒，显卡驱动仍在编译；按 Ctrl+C 可放弃</translation></message>
<message><source>the graphics driver is still drawing after {} s; Ctrl+C gives up</source><translation>已过 {} 秒，显卡驱动仍在绘制；按 Ctrl+C 可放弃</translation></message>
<message><source>Opening %1…</source><translation>正在打开 %1…</translation></message>
<message><source>and %1 more</source><translation>另有 %1 项</translation></message>
<message><source>%1 is saved, but a Unity material cannot hold:</source><translation>%1 已保存，但 Unity 材质无法保存以下内容：</translation></message>
<message><source>A Sheen material holds everything.</source><translation>Sheen 材质可以保存全部内容。</translation></message>
<message><source>Save as Sheen Material…</source><translation>另存为 Sheen 材质…</translation></message>
<message><source>Leave Out</source><translation>不保存这些</translation></message>
<message><source>A background job failed: %1</source><translation>后台任务失败：%1</translation></message>
<message><source>the system has no room for another thread</source><translation>系统无法再创建线程</translation></message>
<message><source>Options</source><translation>选项</translation></message>
<message><source>drawing was stopped</source><translation>绘制已停止</translation></message>
<message><source>A scene holds at most %1 objects.</source><translation>一个场景最多容纳 %1 个物体。</translation></message>
<message><source>A scene holds at most %1 lights.</source><translation>一个场景最多容纳 %1 个光源。</translation></message>
<message><source>A scene holds at most %1 probes.</source><translation>一个场景最多容纳 %1 个探针。</translation></message>
<message><source>A scene holds at most %1 effects.</source><translation>一个场景最多容纳 %1 个特效。</translation></message>
<message><source>Preparing the scene</source><translation>正在准备场景</translation></message>
<message><source>Sheen is loading textures and models, and translating shaders.</source><translation>Sheen 正在加载纹理和模型，并转换着色器。</translation></message>
<message><source>Compiling %1</source><translation>正在编译 %1</translation></message>
<message><source>The graphics driver does this once for each pass. You can keep editing: newer code goes first.</source><translation>显卡驱动对每个 Pass 只需编译一次。你可以继续编辑：较新的代码优先处理。</translation></message>
<message><source>Drawing</source><translation>正在绘制</translation></message>
<message><source>Drawing %1</source><translation>正在绘制 %1</translation></message>
<message><source>This frame is slow to draw. You can keep editing: newer code goes first.</source><translation>这一帧绘制得很慢。你可以继续编辑：较新的代码优先处理。</translation></message>
<message><source>%1 s</source><translation>%1 秒</translation></message>
<message><source>the file was edited after its export, so it was kept; the new one is '{}'</source><translation>此文件在导出后被修改过，因此予以保留；新文件是“{}”</translation></message>
<message><source>the file was exported from something else, so it was kept; the new one is '{}'</source><translation>此文件是从其他内容导出的，因此予以保留；新文件是“{}”</translation></message>
<message><source>the file differs and may have been edited, so it was kept; the new one is '{}'</source><translation>此文件内容不同，可能被修改过，因此予以保留；新文件是“{}”</translation></message>
<message><source>this name is in use, so the new file is '{}'</source><translation>此名称已被占用，因此新文件是“{}”</translation></message>
<message><source>the file was edited after its export, so it was kept and is used as it is; delete it to have it written anew</source><translation>此文件在导出后被修改过，因此予以保留并继续使用；删除它即可重新写出</translation></message>
<message><source>the file differs and may have been edited, so it was kept</source><translation>此文件内容不同，可能被修改过，因此予以保留</translation></message>
<message><source>the value of {}, which is not among the shader's Properties</source><translation>{} 的值，它不在着色器的 Properties 中</translation></message>
<message><source>the driver of {}</source><translation>{} 的驱动器</translation></message>
<message><source>the settings that generate {}, which is saved as a picture</source><translation>生成 {} 的设置，该纹理已保存为图片</translation></message>
<message><source>the texture of '{}' could not be read, so it was not copied</source><translation>无法读取“{}”的纹理，因此没有复制</translation></message>
<message><source>the texture is referred to but not copied: {}</source><translation>已引用该纹理，但没有复制：{}</translation></message>
<message><source>cannot create the folder: {}</source><translation>无法创建文件夹：{}</translation></message>
<message><source>the file is empty</source><translation>文件是空的</translation></message>
<message><source>JSON does not allow comments; remove this one</source><translation>JSON 不允许注释；请删除这条注释</translation></message>
<message><source>JSON needs double quotes (") here, not single quotes</source><translation>JSON 在这里需要双引号（"），而不是单引号</translation></message>
<message><source>this is a full-width, non-breaking or invisible space; JSON needs an ordinary one</source><translation>这是全角空格、不换行空格或不可见空格；JSON 需要普通空格</translation></message>
<message><source>JSON needs straight double quotes (") here, not the curly quote {}</source><translation>JSON 在这里需要英文双引号（"），而不是弯引号 {}</translation></message>
<message><source>'{}' is a full-width or typographic character; JSON needs '{}' here</source><translation>“{}”是全角字符或排版字符；JSON 在这里需要“{}”</translation></message>
<message><source>a tab inside quotes must be written as {}</source><translation>引号内的制表符必须写成 {}</translation></message>
<message><source>a backslash inside quotes must be doubled; in a path, write / instead</source><translation>引号内的反斜杠必须写两次；路径中请改用 /</translation></message>
<message><source>this text has no closing double quote (") on its line</source><translation>这段文本在本行中缺少结尾的双引号（"）</translation></message>
<message><source>JSON spells '{}' as '{}'</source><translation>在 JSON 中，“{}”应写成“{}”</translation></message>
<message><source>'{}' is not a number as JSON writes them, such as 0.5, -2 or 1e-3</source><translation>“{}”不是 JSON 的数字写法，应形如 0.5、-2 或 1e-3</translation></message>
<message><source>the text '{}' must be in double quotes</source><translation>文本“{}”必须放在双引号中</translation></message>
<message><source>there is more text after the end of the JSON; check that the braces pair up</source><translation>JSON 结束之后还有多余的文本；请检查花括号是否配对</translation></message>
<message><source>'{}' is missing before this '{}'</source><translation>缺少“{}”，它应在这个“{}”之前</translation></message>
<message><source>JSON needs a comma here, not a semicolon</source><translation>JSON 在这里需要逗号，而不是分号</translation></message>
<message><source>a list cannot hold a key; a bracket or brace is missing before this one</source><translation>列表中不能有键；这个键之前缺少方括号或花括号</translation></message>
<message><source>a comma is missing before this</source><translation>此处之前缺少逗号</translation></message>
<message><source>a number needs a decimal point, not a comma, and several numbers need square brackets</source><translation>小数点不能写成逗号；多个数字需要放在方括号中</translation></message>
<message><source>the key '{}' must be in double quotes</source><translation>键“{}”必须放在双引号中</translation></message>
<message><source>the file ends too early: a closing bracket or more is missing</source><translation>文件过早结束：至少缺少一个右括号</translation></message>
<message><source>a colon must follow the key</source><translation>键的后面必须有冒号</translation></message>
<message><source>JSON does not allow a trailing comma; remove this one</source><translation>JSON 不允许末尾多余的逗号；请删除这个逗号</translation></message>
<message><source>a value is missing here</source><translation>这里缺少值</translation></message>
<message><source>the changes cannot be fitted into the file, so it was left alone; save under another name</source><translation>无法把改动写入该文件，因此文件保持原样；请换一个名称保存</translation></message>
<message><source>the model is damaged: it refers to vertices or meshes that it does not have</source><translation>模型已损坏：它引用了不存在的顶点或网格</translation></message>
<message><source>reading the model takes too much memory; if the file is damaged, export it again</source><translation>读取模型占用的内存过多；如果文件已损坏，请重新导出</translation></message>
<message><source>cannot start the process that reads models: {}</source><translation>无法启动读取模型的进程：{}</translation></message>
<message><source>reading the model takes too long; if the file is damaged, export it again</source><translation>读取模型耗时过长；如果文件已损坏，请重新导出</translation></message>
<message><source>cannot read the model: the importer crashes on this file; export it again from a modelling program</source><translation>无法读取模型：导入器在读取此文件时崩溃；请从建模软件重新导出</translation></message>
<message><source>the file has an unresolved merge conflict, so it was not overwritten</source><translation>文件中有未解决的合并冲突，因此没有覆盖</translation></message>
<message><source>the disk is read-only</source><translation>磁盘是只读的</translation></message>
<message><source>it is read-only</source><translation>它是只读的</translation></message>
<message><source>there is no permission to write in '{}'</source><translation>没有写入“{}”的权限</translation></message>
<message><source>cannot write the file: a folder has its name</source><translation>无法写入文件：已有同名的文件夹</translation></message>
<message><source>the file is one of the inputs, so it was not overwritten; choose another name or folder</source><translation>此文件是输入之一，因此没有覆盖；请换一个名称或文件夹</translation></message>
<message><source>two of the outputs would be this one file, so nothing was written</source><translation>有两个输出都指向这个文件，因此没有写入任何内容</translation></message>
<message><source>the EXR file holds only deep data; save it as a flat image</source><translation>此 EXR 文件只含深层（deep）数据；请另存为普通图像</translation></message>
<message><source>'fileID' must be a whole number in quotes</source><translation>“fileID”必须是写在引号中的整数</translation></message>
<message><source>not all six faces have an image</source><translation>六个面没有全部指定图片</translation></message>
<message><source>the file holds no texture with fileID {}</source><translation>文件中没有 fileID 为 {} 的纹理</translation></message>
<message><source>the pixels were left behind in '{}', a file of a built game</source><translation>像素数据留在了“{}”中，那是构建后游戏的文件</translation></message>
<message><source>the texture of '{}' is missing from the file that should hold it</source><translation>“{}”的纹理不在应当包含它的文件中</translation></message>
<message><source>'{}' declares no such method without a body</source><translation>“{}”没有声明这样一个不带函数体的方法</translation></message>
<message><source>the last character of this comment ends in the byte of a backslash, so Unity may take the next line as part of the comment; save the file as UTF-8, or add a full stop</source><translation>这条注释最后一个字符的末字节与反斜杠相同，Unity 可能把下一行也当作注释；请把文件保存为 UTF-8，或在末尾加一个句号</translation></message>
<message><source>this comment ends in a backslash, so the next line is part of it</source><translation>这条注释以反斜杠结尾，因此下一行也属于注释</translation></message>
<message><source>this loop's counter never gets past {}, where a float is too coarse for a step of {}; count with an int</source><translation>此循环的计数器永远无法超过 {}，在这个大小上 float 的精度不足以表示 {} 的步长；请改用 int 计数</translation></message>
<message><source>a branch chooses this texture or sampler, which Unity refuses unless the condition is known when compiling; read each in its own branch</source><translation>此纹理或采样器由分支选择，除非条件在编译时已知，否则 Unity 会拒绝；请在各自的分支中分别读取</translation></message>
<message><source>with all that it calls, '{}' chains more than the limit of {} operations that each need the one before; use a loop</source><translation>连同它调用的函数，“{}”中前后依赖的运算超过了 {} 个的上限；请改用循环</translation></message>
<message><source>'{}' outputs no position, marked with ': SV_POSITION', so nothing is drawn</source><translation>“{}”没有输出用“: SV_POSITION”标记的位置，因此不会绘制任何内容</translation></message>
<message><source>cannot find the include file '{}' in its package, which is at {}</source><translation>找不到包含文件“{}”，它所属的包位于 {}</translation></message>
<message><source>cannot find the include file '{}', as line {} of {} is not valid JSON: {}</source><translation>找不到包含文件“{0}”，因为 {2} 的第 {1} 行不是有效的 JSON：{3}</translation></message>
<message><source>the work was given up after an internal error: {}</source><translation>发生内部错误，操作已放弃：{}</translation></message>
<message><source>the work was given up after an internal error</source><translation>发生内部错误，操作已放弃</translation></message>
<message><source>the graphics driver lost the picture before it was read</source><translation>画面在读取之前已被显卡驱动丢失</translation></message>
<message><source>the graphics driver refuses to draw with this program (OpenGL error {:#x})</source><translation>显卡驱动拒绝用此程序绘制（OpenGL 错误 {:#x}）</translation></message>
<message><source>the texture '{}' is too large for the graphics driver, at {}x{}x{}</source><translation>纹理“{}”对显卡驱动来说太大，尺寸为 {}x{}x{}</translation></message>
<message><source>the graphics driver did not hand back the picture (OpenGL error {:#x})</source><translation>显卡驱动没有返回画面（OpenGL 错误 {:#x}）</translation></message>
<message><source>this parent is inside itself, or inside more than {} others</source><translation>此父物体位于自身之内，或嵌套超过 {} 层</translation></message>
<message><source>this barrier needs a thread group, which only a compute shader has</source><translation>此屏障需要线程组，而只有计算着色器才有线程组</translation></message>
<message><source>'{}' is groupshared, and only a compute shader has a thread group to share it</source><translation>“{}”是 groupshared 变量，而只有计算着色器才有可共享它的线程组</translation></message>
<message><source>Vertex Lit</source><translation>顶点光照</translation></message>
<message><source>%1 materials use this shader.</source><translation>有 %1 个材质使用此着色器。</translation></message>
<message><source>'{}' has no clip called '{}'</source><translation>“{}”中没有名为“{}”的动画剪辑</translation></message>
<message><source>'{}' is shown without {}</source><translation>“{}”有未显示的部分：{}</translation></message>
<message><source>'{}' must name one object, and {} are called '{}'</source><translation>“{}”必须指明一个物体，但有 {} 个物体名为“{}”</translation></message>
<message><source>--camera needs a Unity scene or prefab that has cameras</source><translation>--camera 需要带有相机的 Unity 场景或预制件</translation></message>
<message><source>A probe with no box reaches every object.</source><translation>没有包围盒的探针作用于所有物体。</translation></message>
<message><source>Animation clip</source><translation>动画剪辑</translation></message>
<message><source>Anisotropic filtering</source><translation>各向异性过滤</translation></message>
<message><source>Blend shapes</source><translation>混合形状</translation></message>
<message><source>Box projection</source><translation>盒投影</translation></message>
<message><source>Box size</source><translation>包围盒大小</translation></message>
<message><source>Change Clip</source><translation>更换动画剪辑</translation></message>
<message><source>Default</source><translation>默认</translation></message>
<message><source>Forced on</source><translation>强制开启</translation></message>
<message><source>Hide</source><translation>隐藏</translation></message>
<message><source>High</source><translation>高</translation></message>
<message><source>In kelvins. 0 leaves the colour as it is.</source><translation>单位为开尔文。0 表示不改变颜色。</translation></message>
<message><source>Layer</source><translation>层</translation></message>
<message><source>Low</source><translation>低</translation></message>
<message><source>Medium</source><translation>中</translation></message>
<message><source>Missing material</source><translation>缺失的材质</translation></message>
<message><source>Missing prefab</source><translation>缺失的预制件</translation></message>
<message><source>Nothing in the project uses %1.</source><translation>项目中没有资源使用 %1。</translation></message>
<message><source>Per texture</source><translation>按纹理设置</translation></message>
<message><source>Prefabs</source><translation>预制件</translation></message>
<message><source>Put the Lights Back</source><translation>将光源放回原位</translation></message>
<message><source>Saved pose</source><translation>保存的姿势</translation></message>
<message><source>Scenes</source><translation>场景</translation></message>
<message><source>Searching the project…</source><translation>正在搜索项目…</translation></message>
<message><source>Shaders, materials, scenes, models and packages</source><translation>着色器、材质、场景、模型和资源包</translation></message>
<message><source>Shadow resolution</source><translation>阴影分辨率</translation></message>
<message><source>Sheen never writes a Unity scene or prefab; choose another name</source><translation>Sheen 从不写入 Unity 场景或预制件；请另选一个名称</translation></message>
<message><source>Show the sky</source><translation>显示天空</translation></message>
<message><source>Sprite</source><translation>精灵</translation></message>
<message><source>Temperature</source><translation>色温</translation></message>
<message><source>The material %1 uses this shader.</source><translation>材质 %1 使用此着色器。</translation></message>
<message><source>Unity capsule</source><translation>Unity 胶囊体</translation></message>
<message><source>Unity cylinder</source><translation>Unity 圆柱体</translation></message>
<message><source>Unity sphere</source><translation>Unity 球体</translation></message>
<message><source>Used By…</source><translation>引用者…</translation></message>
<message><source>Used by</source><translation>引用者</translation></message>
<message><source>Very high</source><translation>很高</translation></message>
<message><source>Visible</source><translation>可见</translation></message>
<message><source>What uses %1</source><translation>使用 %1 的资源</translation></message>
<message><source>a billboard</source><translation>公告板</translation></message>
<message><source>a canvas</source><translation>画布</translation></message>
<message><source>a cookie</source><translation>遮罩</translation></message>
<message><source>a halo</source><translation>光晕</translation></message>
<message><source>a legacy GUI element</source><translation>旧版 GUI 元素</translation></message>
<message><source>a lens flare</source><translation>镜头光晕</translation></message>
<message><source>a light past the limit of {}</source><translation>超出 {} 个上限的光源</translation></message>
<message><source>a line</source><translation>线条</translation></message>
<message><source>a material of Unity's own, which Sheen does not have</source><translation>Sheen 没有的 Unity 内置材质</translation></message>
<message><source>a material that is not in the project (GUID {})</source><translation>不在项目中的材质（GUID {}）</translation></message>
<message><source>a mesh that is not in the project (GUID {})</source><translation>不在项目中的网格（GUID {}）</translation></message>
<message><source>a mesh that {} no longer has</source><translation>{} 中已不存在的网格</translation></message>
<message><source>a particle system</source><translation>粒子系统</translation></message>
<message><source>a prefab that is not in the project (GUID {})</source><translation>不在项目中的预制件（GUID {}）</translation></message>
<message><source>a probe past the limit of {}</source><translation>超出 {} 个上限的探针</translation></message>
<message><source>a probe's cubemap</source><translation>探针的立方体贴图</translation></message>
<message><source>a projector</source><translation>投影器</translation></message>
<message><source>a reflection cubemap</source><translation>反射立方体贴图</translation></message>
<message><source>a script</source><translation>脚本</translation></message>
<message><source>a sprite mask</source><translation>精灵遮罩</translation></message>
<message><source>a sprite shape</source><translation>精灵形状</translation></message>
<message><source>a sprite that is not in the project (GUID {})</source><translation>不在项目中的精灵（GUID {}）</translation></message>
<message><source>a terrain</source><translation>地形</translation></message>
<message><source>a text mesh</source><translation>文本网格</translation></message>
<message><source>a tilemap</source><translation>瓦片地图</translation></message>
<message><source>a trail</source><translation>拖尾</translation></message>
<message><source>a video player</source><translation>视频播放器</translation></message>
<message><source>a visual effect</source><translation>视觉效果图</translation></message>
<message><source>an empty material slot</source><translation>空的材质槽</translation></message>
<message><source>of {} materials, '{}' is exported; --material chooses another</source><translation>共有 {} 个材质，导出的是“{}”；可用 --material 选择其他材质</translation></message>
<message><source>prefabs are nested deeper than the limit of {}</source><translation>预制件的嵌套深度超过了 {} 层的上限</translation></message>
<message><source>the effect of {}, which chooses its passes as it runs</source><translation>{} 的特效（它在运行时才选择 Pass）</translation></message>
<message><source>the file holds no Unity objects</source><translation>文件中没有 Unity 对象</translation></message>
<message><source>the file holds no mesh called '{}'</source><translation>文件中没有名为“{}”的网格</translation></message>
<message><source>the file holds no mesh</source><translation>文件中没有网格</translation></message>
<message><source>the file is damaged or cut short: this refers to object {}, which it does not have</source><translation>文件已损坏或不完整：此处引用了对象 {}，但文件中没有它</translation></message>
<message><source>the mesh '{}' has no triangles</source><translation>网格“{}”没有三角形</translation></message>
<message><source>the mesh '{}' is compressed</source><translation>网格“{}”经过了压缩</translation></message>
<message><source>the mesh '{}' is damaged</source><translation>网格“{}”已损坏</translation></message>
<message><source>the model's texture '{}' was not found</source><translation>找不到模型的纹理“{}”</translation></message>
<message><source>the prefab '{}' contains itself</source><translation>预制件“{}”包含了它自己</translation></message>
<message><source>the script {}</source><translation>脚本 {}</translation></message>
<message><source>the values that {} works out for {}</source><translation>{} 为 {} 计算的值</translation></message>
<message><source>there is no camera called '{}'; there are {}</source><translation>没有名为“{}”的相机；现有 {}</translation></message>
<message><source>there is no material called '{}'; there are {}</source><translation>没有名为“{}”的材质；现有 {}</translation></message>
<message><source>this is FBX {}, and only FBX 6 and later can be read; export the model again from a modelling program, or convert it with Autodesk's FBX Converter</source><translation>这是 FBX {}，只能读取 FBX 6 及更高版本；请从建模软件重新导出模型，或用 Autodesk 的 FBX Converter 转换</translation></message>
<message><source>this object is inside itself</source><translation>此物体是它自己的子物体</translation></message>
<message><source>with its prefabs expanded, this has more objects than the limit of {}</source><translation>展开预制件后，物体数量超过了 {} 的上限</translation></message>
<message><source>{} more objects have parts that are not shown</source><translation>另有 {} 个物体有未显示的部分</translation></message>
<message><source>{}; {}</source><translation>{}；{}</translation></message>
<message><source>the output's name must end in .png, .jpg, .exr, .gif, .mp4 or .webm</source><translation>输出文件名必须以 .png、.jpg、.exr、.gif、.mp4 或 .webm 结尾</translation></message>
<message><source>MP4 cannot be transparent; write .webm or .gif</source><translation>MP4 不支持透明；请写入 .webm 或 .gif</translation></message>
<message><source>Values in %1</source><translation>%1 中的数值</translation></message>
<message><source>Compare</source><translation>比较</translation></message>
<message><source>Documents</source><translation>文档</translation></message>
<message><source>Close the Others</source><translation>关闭其他文档</translation></message>
<message><source>Close All That Are Saved</source><translation>关闭所有已保存的文档</translation></message>
<message><source>Sheen Manual</source><translation>Sheen 手册</translation></message>
<message><source>Find in this page</source><translation>在本页中查找</translation></message>
<message><source>Close All</source><translation>全部关闭</translation></message>
<message><source>Blank Canvas</source><translation>空白画布</translation></message>
<message><source>Paste from Shadertoy</source><translation>从 Shadertoy 粘贴</translation></message>
<message><source>Material…</source><translation>材质…</translation></message>
<message><source>Your documents come back as they are.</source><translation>你的文档会原样恢复。</translation></message>
<message><source>Restart Now</source><translation>立即重启</translation></message>
<message><source>Later</source><translation>稍后</translation></message>
<message><source>Select the Next Occurrence</source><translation>选中下一个匹配项</translation></message>
<message><source>Select All Occurrences</source><translation>选中所有匹配项</translation></message>
<message><source>Add a Caret Above</source><translation>在上方添加光标</translation></message>
<message><source>Add a Caret Below</source><translation>在下方添加光标</translation></message>
<message><source>Next Code Tab</source><translation>下一个代码标签页</translation></message>
<message><source>Previous Code Tab</source><translation>上一个代码标签页</translation></message>
<message><source>Next Document</source><translation>下一个文档</translation></message>
<message><source>Previous Document</source><translation>上一个文档</translation></message>
<message><source>Manual</source><translation>手册</translation></message>
<message><source>Tutorial</source><translation>教程</translation></message>
<message><source>Pick it; W, E and R move, rotate and scale</source><translation>选中它；W、E、R 分别用于移动、旋转、缩放</translation></message>
<message><source>Alt+click in the code</source><translation>在代码中 Alt+单击</translation></message>
<message><source>Add a caret</source><translation>添加光标</translation></message>
<message><source>%1 is ready in its tab.</source><translation>%1 已在其标签页中就绪。</translation></message>
<message><source>Animation: GIF, MP4 or WebM…</source><translation>动画：GIF、MP4 或 WebM…</translation></message>
<message><source>Reset the Set-up</source><translation>重置预览布置</translation></message>
<message><source>Dense plane</source><translation>细分平面</translation></message>
<message><source>Built in</source><translation>内置</translation></message>
<message><source>Shader File…</source><translation>着色器文件…</translation></message>
<message><source>Choose a Shader</source><translation>选择着色器</translation></message>
<message><source>Choose a shader</source><translation>选择着色器</translation></message>
<message><source>Change Shader</source><translation>更换着色器</translation></message>
<message><source>New Material</source><translation>新材质</translation></message>
<message><source>Paste Values</source><translation>粘贴全部数值</translation></message>
<message><source>Values pasted: %n</source><translation>已粘贴 %n 个数值</translation></message>
<message><source>Apply to the Material</source><translation>应用到材质</translation></message>
<message><source>Revert to the Material</source><translation>还原为材质的值</translation></message>
<message><source>Only a shader or a material has a set-up.</source><translation>只有着色器或材质才有预览布置。</translation></message>
<message><source>The other changes have no file yet: save again to choose one.</source><translation>其余修改还没有对应的文件：再保存一次即可选择。</translation></message>
<message><source>Saved %1.</source><translation>已保存 %1。</translation></message>
<message><source>%1 Copy</source><translation>%1 副本</translation></message>
<message><source>But: %1</source><translation>但是：%1</translation></message>
<message><source>It cannot hold %1.</source><translation>它无法保存%1。</translation></message>
<message><source>the last set-up cannot be used: {}</source><translation>无法使用上次的预览布置：{}</translation></message>
<message><source>Edit in Another Document</source><translation>在另一文档中的修改</translation></message>
<message><source>Export an Animation</source><translation>导出动画</translation></message>
<message><source>The sky and the background are left out, in GIF and WebM files.</source><translation>GIF 和 WebM 文件中将不含天空和背景。</translation></message>
<message><source>Format</source><translation>格式</translation></message>
<message><source>Turntable</source><translation>转台</translation></message>
<message><source>Seamless loop</source><translation>无缝循环</translation></message>
<message><source>The end fades into the beginning</source><translation>结尾渐变过渡到开头</translation></message>
<message><source>%1 s from the present time.</source><translation>从当前时间起 %1 秒。</translation></message>
<message><source>Animation (*%1)</source><translation>动画 (*%1)</translation></message>
<message><source>an animation's name must end in .gif, .mp4 or .webm</source><translation>动画的文件名必须以 .gif、.mp4 或 .webm 结尾</translation></message>
<message><source>Apply</source><translation>应用</translation></message>
<message><source>Revert</source><translation>还原</translation></message>
<message><source>Scene overrides</source><translation>场景覆盖</translation></message>
<message><source>Scene overrides: %n</source><translation>场景覆盖：%n 项</translation></message>
<message><source>Revert to %1</source><translation>还原为 %1 的值</translation></message>
<message><source>Shader: %1</source><translation>着色器：%1</translation></message>
<message><source>New Material…</source><translation>新建材质…</translation></message>
<message><source>Duplicate Material…</source><translation>复制材质…</translation></message>
<message><source>Copy Values</source><translation>复制全部数值</translation></message>
<message><source>%1 like this: %2</source><translation>同类问题 %1 条：%2</translation></message>
<message><source>Folders</source><translation>文件夹</translation></message>
<message><source>Loading…</source><translation>正在加载…</translation></message>
<message><source>Face</source><translation>面</translation></message>
<message><source>Mip level</source><translation>Mip 级别</translation></message>
<message><source>mip %1 of %2</source><translation>Mip %1 / %2</translation></message>
<message><source>no mipmaps</source><translation>无 Mipmap</translation></message>
<message><source>Mouse across</source><translation>鼠标横向位置</translation></message>
<message><source>Mouse up</source><translation>鼠标纵向位置</translation></message>
<message><source>Mouse button</source><translation>鼠标按键</translation></message>
<message><source>Mouse: x, y, button</source><translation>鼠标：x、y、按键</translation></message>
<message><source>Drag: x, y, start</source><translation>拖动：x、y、起点</translation></message>
<message><source>Drag in the viewport</source><translation>在视口中拖动</translation></message>
<message><source>Point in the viewport</source><translation>在视口中移动鼠标</translation></message>
<message><source>Drive with the Mouse</source><translation>用鼠标驱动</translation></message>
<message><source>The custom inspector %1 is C#, and is not running. A sidecar can stand in for it.</source><translation>自定义检视面板 %1 是 C# 代码，未在运行。可以用附属文件代替它。</translation></message>
<message><source>Matches: %n</source><translation>%n 个匹配项</translation></message>
<message><source>Other</source><translation>其他</translation></message>
<message><source>Enable</source><translation>启用</translation></message>
<message><source>Copy Value</source><translation>复制数值</translation></message>
<message><source>Paste Value</source><translation>粘贴数值</translation></message>
<message><source>Line %1</source><translation>第 %1 行</translation></message>
<message><source>Difference in %1</source><translation>%1 的差异</translation></message>
<message><source>No line differs.</source><translation>没有不同的行。</translation></message>
<message><source>Lines with - are only on disk. Lines with + are only in your version.</source><translation>带 - 的行只在磁盘上，带 + 的行只在你的版本中。</translation></message>
<message><source>it is switched off, or on a layer that the camera leaves out.</source><translation>它已被关闭，或位于相机不渲染的层。</translation></message>
<message><source>it is off the screen. Press F to frame it.</source><translation>它在屏幕之外。按 F 可对准它。</translation></message>
<message><source>its shader has no pass that this render path draws.</source><translation>它的着色器没有当前渲染路径会绘制的 Pass。</translation></message>
<message><source>its ColorMask lets no colour through.</source><translation>它的 ColorMask 不写入任何颜色。</translation></message>
<message><source>every pixel fails the stencil test.</source><translation>所有像素都未通过模板测试。</translation></message>
<message><source>every pixel fails the depth test. It is behind something, or ZTest rules it out.</source><translation>所有像素都未通过深度测试。它被遮挡了，或被 ZTest 排除。</translation></message>
<message><source>every face is culled. Look from the other side, or try Cull Off.</source><translation>所有面都被剔除了。请从另一侧看，或试试 Cull Off。</translation></message>
<message><source>every pixel is clipped, by clip(), discard or the alpha test.</source><translation>所有像素都被 clip()、discard 或 Alpha 测试丢弃了。</translation></message>
<message><source>its vertices end up off the screen, or enclose no area.</source><translation>它的顶点落在屏幕之外，或围不出面积。</translation></message>
<message><source>it is drawn, but is transparent, drawn over, or the colour of what is behind it.</source><translation>它已被绘制，但完全透明、被后续绘制覆盖，或与背景同色。</translation></message>
<message><source>%1 does not show: %2</source><translation>看不到 %1：%2</translation></message>
<message><source>Rotate</source><translation>旋转</translation></message>
<message><source>View Options</source><translation>视图选项</translation></message>
<message><source>Grid</source><translation>网格线</translation></message>
<message><source>Wireframe</source><translation>线框</translation></message>
<message><source>Lower the Resolution While Moving</source><translation>移动时降低分辨率</translation></message>
<message><source>Reset Feedback</source><translation>重置反馈</translation></message>
<message><source>Export Frame</source><translation>导出画幅</translation></message>
<message><source>As the Export's Size</source><translation>与导出尺寸一致</translation></message>
<message><source>The shader has the button. Hold Ctrl to orbit.</source><translation>鼠标按键由着色器使用。按住 Ctrl 可环绕。</translation></message>
<message><source>Show Lights and Handles</source><translation>显示光源和控制柄</translation></message>
<message><source>Pick a colour from the screen</source><translation>从屏幕上取色</translation></message>
<message><source>Switched on</source><translation>已开启</translation></message>
<message><source>this is not a condition such as "_Mode == 1 &amp;&amp; _BumpMap"</source><translation>这不是形如“_Mode == 1 &amp;&amp; _BumpMap”的条件</translation></message>
<message><source>this sidecar is for a newer Sheen</source><translation>此附属文件需要更新版本的 Sheen</translation></message>
<message><source>GIF, MP4 and WebM files are made by ffmpeg, which was not found; install it, or export numbered pictures</source><translation>GIF、MP4 和 WebM 文件由 ffmpeg 生成，但未找到它；请安装 ffmpeg，或导出带编号的图片</translation></message>
<message><source>ffmpeg could not make this file: {}</source><translation>ffmpeg 无法生成此文件：{}</translation></message>
<message><source>this is not a Shadertoy image shader: it has no mainImage function</source><translation>这不是 Shadertoy 图像着色器：其中没有 mainImage 函数</translation></message>
<message><source>this code is too long, or nested too deeply, to be converted</source><translation>这段代码过长或嵌套过深，无法转换</translation></message>
<message><source>Blended objects normally cast no shadow, because their usual fallback has no caster. This one falls back to the opaque VertexLit instead and borrows its caster. The shadow is solid, however clear the object is.</source><translation>半透明物体通常不投射阴影，因为它们常用的 Fallback 没有投影 Pass。这个着色器改为回退到不透明的 VertexLit，借用它的投影 Pass。无论物体多透明，阴影都是实心的。</translation></message>
<message><source>Color and Opacity</source><translation>颜色与不透明度</translation></message>
<message><source>Texture</source><translation>纹理</translation></message>
<message><source>Foliage is a few faces with holes: clip() throws away the pixels where the texture is clear. The shadow has the same holes only if the caster clips too, and both passes turn culling off, because the far side shows through them.</source><translation>植被只是几个带孔的面：clip() 丢弃纹理透明处的像素。只有投影 Pass 也做裁剪，阴影才会有同样的孔。两个 Pass 都关闭了剔除，因为透过孔能看到背面。</translation></message>
<message><source>Color</source><translation>颜色</translation></message>
<message><source>Alpha Cutoff</source><translation>Alpha 阈值</translation></message>
<message><source>Brushed metal. Fine grooves smear a highlight into a band across them. A direction map bends the normal into an axis A along the grooves, and the band lies where the half vector is square to it: max(0, sin((H.A + offset) * 180°)).</source><translation>拉丝金属。细密的沟槽把高光拉成一条横跨沟槽的亮带。方向贴图把法线弯成沿沟槽的轴 A，亮带出现在半角向量与它垂直的地方：max(0, sin((H.A + offset) * 180°))。</translation></message>
<message><source>Diffuse Color</source><translation>漫反射颜色</translation></message>
<message><source>Highlight Color</source><translation>高光颜色</translation></message>
<message><source>Brush Direction</source><translation>拉丝方向</translation></message>
<message><source>Bend</source><translation>弯曲</translation></message>
<message><source>Band Offset</source><translation>亮带偏移</translation></message>
<message><source>Band Tightness</source><translation>亮带集中度</translation></message>
<message><source>The smallest custom lighting model. A surface is as bright as the cosine between its normal and the light: Lambert's law. Its colour here is the sum of two colours raised to a power, so a higher power deepens it.</source><translation>最简单的自定义光照模型。表面的亮度等于法线与光线夹角的余弦，这就是兰伯特定律。这里的颜色是两种颜色之和的幂，所以指数越大，颜色越深。</translation></message>
<message><source>Emissive Color</source><translation>自发光颜色</translation></message>
<message><source>Ambient Color</source><translation>环境光颜色</translation></message>
<message><source>Power</source><translation>指数</translation></message>
<message><source>The layer modes of a paint program. Multiply can only darken, like a stained window. Add brightens until it clips. Screen is multiply upside down: it brightens too, but eases into white.</source><translation>绘图软件里的图层混合模式。正片叠底只会变暗，像彩色玻璃窗。相加会一直变亮，直到过曝。滤色是反过来的正片叠底：它也变亮，但平缓地趋向白色。</translation></message>
<message><source>Opacity</source><translation>不透明度</translation></message>
<message><source>Unity's built-in BlinnPhong model. The surface function only describes the material, and the engine writes the passes for every render path. Switch the path in the toolbar, and look at the generated code.</source><translation>Unity 内置的 BlinnPhong 模型。表面函数只描述材质，引擎会为每条渲染路径生成 Pass。在工具栏切换渲染路径，再看看生成的代码。</translation></message>
<message><source>Highlight Tightness</source><translation>高光集中度</translation></message>
<message><source>Highlight Strength</source><translation>高光强度</translation></message>
<message><source>A screen cannot show anything brighter than white, but it can show the glow that such a light leaves in a lens. Keep what passes a threshold, blur it at ever smaller sizes, and add those halos back. The scene needs HDR for it.</source><translation>屏幕显示不了比白色更亮的东西，但可以显示强光在镜头里留下的光晕。保留超过阈值的部分，以越来越小的尺寸模糊，再把这些光晕加回去。场景需要开启 HDR。</translation></message>
<message><source>Threshold</source><translation>阈值</translation></message>
<message><source>Reach</source><translation>范围</translation></message>
<message><source>Tint</source><translation>染色</translation></message>
<message><source>Three adjustments, one idea: choose a dull version of the picture, and move away from it. Brightness moves away from black, saturation from grey and contrast from flat mid grey. At 1 nothing changes, and lerp() is happy to go past.</source><translation>三种调整，一个思路：选一幅平淡的画面，然后远离它。亮度远离黑色，饱和度远离灰度图，对比度远离均匀的中灰。取 1 时没有变化，而 lerp() 可以超过 1。</translation></message>
<message><source>Brightness</source><translation>亮度</translation></message>
<message><source>Saturation</source><translation>饱和度</translation></message>
<message><source>A cubemap is a picture of everything around a point, looked up by direction. Bounce the view ray off the surface, look that way, and you have a mirror. Naming worldRefl in Input is all it takes to get the bounced ray.</source><translation>立方体贴图是某一点四周景物的图像，按方向查询。让视线在表面反弹，朝那个方向看，就得到一面镜子。只要在 Input 中写上 worldRefl，就能得到反弹后的视线。</translation></message>
<message><source>Surroundings</source><translation>环境</translation></message>
<message><source>Reflectivity</source><translation>反射率</translation></message>
<message><source>Blinn's highlight, written out. The half vector lies midway between the light and the eye, and a surface shines where its normal points along it. Unlike Phong's, the highlight stretches at grazing angles, as on a wet road.</source><translation>手写的 Blinn 高光。半角向量位于光线与视线的正中间，法线与它同向的地方就会发亮。与 Phong 不同，这种高光在掠射角会被拉长，就像湿润的路面。</translation></message>
<message><source>Highlight Power</source><translation>高光指数</translation></message>
<message><source>Burning away. Each pixel has a value from a noise texture, and vanishes once Amount passes it. Pixels that are about to go glow, and then char. addshadow builds a caster from the same surface function, so the shadow burns too.</source><translation>燃烧消融。每个像素从噪声纹理取得一个值，“程度”超过它时像素就消失。即将消失的像素先发光，再烧焦。addshadow 用同一个表面函数生成投影 Pass，所以阴影也会一起烧掉。</translation></message>
<message><source>Noise (R)</source><translation>噪声 (R)</translation></message>
<message><source>Amount</source><translation>程度</translation></message>
<message><source>Edge Width</source><translation>边缘宽度</translation></message>
<message><source>Edge Color</source><translation>边缘颜色</translation></message>
<message><source>Ink lines wherever the surface breaks. A jump in depth is one thing passing in front of another, and a jump in the normal is a crease. Colours play no part, so shadows and textures draw no lines.</source><translation>在表面不连续的地方画墨线。深度突变表示一个物体挡在另一个前面，法线突变表示折痕。颜色不参与判断，所以阴影和纹理不会产生线条。</translation></message>
<message><source>Ink</source><translation>墨色</translation></message>
<message><source>Line Width</source><translation>线宽</translation></message>
<message><source>Depth Threshold</source><translation>深度阈值</translation></message>
<message><source>Normal Threshold</source><translation>法线阈值</translation></message>
<message><source>Paper</source><translation>纸张</translation></message>
<message><source>A vertex function runs before everything else, and may move the mesh. Pushing each vertex along its normal inflates the shape, and a negative amount shrinks it. The three copies here are one mesh with three amounts.</source><translation>顶点函数最先运行，可以移动网格。把每个顶点沿法线外推，形状就会膨胀，负值则使它收缩。这里的三个副本是同一个网格，只是程度不同。</translation></message>
<message><source>A finalcolor function has the last word, after lighting. A tint there colours everything alike, highlights and ambient light included, which no albedo can do. This one runs from one colour at the foot to another at the top.</source><translation>finalcolor 函数在光照之后做最后的决定。在这里染色会同样作用于一切，包括高光和环境光，这是反照率做不到的。这个例子从底部的一种颜色过渡到顶部的另一种。</translation></message>
<message><source>Tint at the Bottom</source><translation>底部染色</translation></message>
<message><source>Tint at the Top</source><translation>顶部染色</translation></message>
<message><source>Height of the Top</source><translation>顶部高度</translation></message>
<message><source>A shader with no program, as they were written before graphics cards could run one. Material sets up lighting per vertex, and each SetTexture stage combines a texture with the result so far.</source><translation>没有程序的着色器，显卡还不能运行程序时就是这样写的。Material 设置逐顶点光照，每个 SetTexture 阶段把一张纹理与之前的结果合成。</translation></message>
<message><source>Emission</source><translation>自发光</translation></message>
<message><source>Decal</source><translation>贴花</translation></message>
<message><source>The forward path by hand. ForwardBase draws once, with the main light and all the cheap ones: four per vertex, and the rest as spherical harmonics. ForwardAdd draws again for each further pixel light. Open the frame inspector.</source><translation>手写前向渲染路径。ForwardBase 绘制一次，处理主光源和所有低开销的光源：四个逐顶点，其余用球谐函数。ForwardAdd 为每个额外的逐像素光源再绘制一次。打开帧面板看看。</translation></message>
<message><source>Car paint, glaze and still water all reflect little when you face them and nearly everything at a glancing angle. That is the Fresnel effect. Drag a slider or change a number below, and the picture follows.</source><translation>车漆、釉面和静水，正对着看时反射很少，掠射时几乎全部反射。这就是菲涅尔效应。拖动滑块或修改下面的数字，画面会随之变化。</translation></message>
<message><source>Paint</source><translation>漆色</translation></message>
<message><source>Fresnel Power</source><translation>菲涅尔指数</translation></message>
<message><source>Tightness</source><translation>集中度</translation></message>
<message><source>Highlight</source><translation>高光</translation></message>
<message><source>A Gaussian blur splits into a pass across and a pass down, so 5 + 5 samples do the work of 25. Blurring a smaller copy, several times over, reaches further still. The material's blits list the steps, as a script would in Unity.</source><translation>高斯模糊可以拆成横向和纵向两个 Pass，于是 5 + 5 次采样就能顶 25 次。对缩小的副本反复模糊，范围还能更大。材质的 Blit 列出了这些步骤，在 Unity 中这由脚本完成。</translation></message>
<message><source>Spread</source><translation>扩散</translation></message>
<message><source>Glass without tracing rays. GrabPass copies what has been drawn so far, and the glass shows that copy, shifted along its normal. Red, green and blue are shifted by slightly different amounts, as a prism would.</source><translation>不用光线追踪的玻璃。GrabPass 复制已经画好的内容，玻璃沿法线偏移后显示这份副本。红、绿、蓝的偏移量略有不同，就像棱镜那样。</translation></message>
<message><source>Refraction</source><translation>折射</translation></message>
<message><source>Dispersion</source><translation>色散</translation></message>
<message><source>Reflectivity Head On</source><translation>正面反射率</translation></message>
<message><source>The smallest image effect. The finished picture arrives as _MainTex, and the fragment function runs once for each of its pixels. Grey is a weighted sum, because the eye finds green far brighter than blue.</source><translation>最简单的屏幕特效。画好的图像通过 _MainTex 传入，片元函数对它的每个像素运行一次。灰度是加权和，因为人眼觉得绿色比蓝色亮得多。</translation></message>
<message><source>Half Lambert squeezes the cosine from -1..1 into 0..1, so light wraps all the way round and the dark side keeps its shape. It is not physical, but it is soft and easy to read. The left ball has Wrap at 0, which is plain Lambert.</source><translation>半兰伯特把余弦从 -1..1 压缩到 0..1，于是光绕满整个物体，暗面也保留了形状。它不符合物理，但柔和、易于辨认。左边的球把环绕设为 0，也就是普通的兰伯特。</translation></message>
<message><source>A shape made of light. It is added to the picture, so it can only brighten, and it is strongest at the rim, where you look along the surface. A first pass writes depth alone, which hides the shape's own far side.</source><translation>由光构成的形体。它叠加到画面上，所以只会变亮；在视线贴着表面的边缘处最强。第一个 Pass 只写深度，用来遮住形体自己的背面。</translation></message>
<message><source>Rim Power</source><translation>边缘光指数</translation></message>
<message><source>Fill</source><translation>填充</translation></message>
<message><source>Lines per Unit</source><translation>每单位线数</translation></message>
<message><source>Speed</source><translation>速度</translation></message>
<message><source>Scan Lines</source><translation>扫描线</translation></message>
<message><source>Levels over the whole picture. Haze has left this one with no true black or white: see the empty ends of the histogram. Moving the input points in to meet the data stretches it over the full range again.</source><translation>对整幅画面调色阶。雾气使这幅图没有纯黑和纯白：看看直方图两端的空白。把输入端点向内移到数据所在处，就能把它重新拉伸到全范围。</translation></message>
<message><source>Black</source><translation>黑场</translation></message>
<message><source>White</source><translation>白场</translation></message>
<message><source>Output</source><translation>输出</translation></message>
<message><source>The Levels dialog of a paint program, on a texture. The input range is stretched to 0..1, gamma bends the middle, and the result is squeezed into the output range. On the left is the washed-out texture as it came.</source><translation>把绘图软件的色阶用在纹理上。输入范围被拉伸到 0..1，伽马弯曲中间调，结果再压缩到输出范围。左边是原本发灰的纹理。</translation></message>
<message><source>Few things are mirrors all over. A mask says where this one is: white for bare metal, and black for rust. Where the reflection shows, the diffuse colour gives way, so that the two never add up to more than the light.</source><translation>很少有东西通体都是镜面。遮罩指明哪里是：白色是裸露的金属，黑色是锈。出现反射的地方漫反射相应减弱，所以两者之和不会超过入射的光。</translation></message>
<message><source>Reflection Mask (R)</source><translation>反射遮罩 (R)</translation></message>
<message><source>Reflection Color</source><translation>反射颜色</translation></message>
<message><source>A soft metal, after Cook and Torrance. A texture gives the highlight's profile, so its shape is painted rather than computed. Facets shadow each other at low angles, and Fresnel's term brightens the reflection towards the edge.</source><translation>仿照 Cook-Torrance 的柔和金属。高光的轮廓由纹理给出，所以它的形状是画出来的，而不是算出来的。微表面在低角度互相遮挡，菲涅尔项使边缘的反射更亮。</translation></message>
<message><source>Metal Color</source><translation>金属颜色</translation></message>
<message><source>Profile (across: N.H, up: roughness)</source><translation>轮廓（横：N.H，纵：粗糙度）</translation></message>
<message><source>Roughness</source><translation>粗糙度</translation></message>
<message><source>Reflectance Head On</source><translation>正面反射比</translation></message>
<message><source>A cubemap is only right near the point where it was baked. So bake several, and give a moving object the nearest. The scene's two probes fill Surroundings, as a script would in Unity. Press play, and watch it change halfway.</source><translation>立方体贴图只在烘焙点附近才准确。所以烘焙多个，让移动的物体使用最近的一个。场景的两个探针填充“环境”，在 Unity 中这由脚本完成。点击播放，看它在中途切换。</translation></message>
<message><source>Blur</source><translation>模糊</translation></message>
<message><source>Goggles that multiply what little light there is onto a green phosphor screen. Their lenses bulge the picture and mask its edges, the tube adds scan lines, and so much gain brings noise. Switch the effect off to see how dark it is.</source><translation>夜视仪把微弱的光放大到绿色荧光屏上。镜片使画面鼓起并遮住边缘，显像管带来扫描线，高增益带来噪点。关掉特效，看看原本有多暗。</translation></message>
<message><source>Phosphor</source><translation>荧光色</translation></message>
<message><source>Gain</source><translation>增益</translation></message>
<message><source>Barrel Distortion</source><translation>桶形畸变</translation></message>
<message><source>Mask</source><translation>遮罩</translation></message>
<message><source>Scan Line Amount</source><translation>扫描线强度</translation></message>
<message><source>Noise Amount</source><translation>噪点强度</translation></message>
<message><source>Lenses</source><translation>镜片</translation></message>
<message><source>Tube</source><translation>显像管</translation></message>
<message><source>A normal map stores, for each texel, which way the surface leans. The mesh stays smooth, but light falls as if it were carved. Strength scales the lean, and below zero the bumps become dents, as on the right.</source><translation>法线贴图为每个纹素记录表面倾斜的方向。网格仍然光滑，光照却像落在雕刻过的表面上。强度缩放倾斜程度，小于零时凸起变成凹陷，如右边所示。</translation></message>
<message><source>Hammered brass. Once a shader writes its own normal, the ready-made worldRefl no longer fits it, and WorldReflectionVector bounces the view ray again for each pixel. INTERNAL_DATA carries the tangent frame for that.</source><translation>锤纹黄铜。着色器一旦写入自己的法线，现成的 worldRefl 就不再适用，要用 WorldReflectionVector 逐像素重新反射视线。INTERNAL_DATA 为此携带切线空间。</translation></message>
<message><source>Bump Strength</source><translation>凹凸强度</translation></message>
<message><source>A worn print in a tired projector: sepia, dark corners, scratches, dust, and a lamp that flickers. The damage jumps to a new place on every frame of film. In Unity a script would set Random; here a driver does. Press play.</source><translation>老放映机里的旧胶片：棕褐色调、暗角、划痕、灰尘，还有闪烁的灯。损伤在每一帧胶片上都跳到新的位置。在 Unity 中随机值由脚本设置，这里由驱动器设置。点击播放。</translation></message>
<message><source>Sepia</source><translation>棕褐色</translation></message>
<message><source>Vignette Amount</source><translation>暗角强度</translation></message>
<message><source>Scratch Amount</source><translation>划痕强度</translation></message>
<message><source>Dust Amount</source><translation>灰尘强度</translation></message>
<message><source>Flicker</source><translation>闪烁</translation></message>
<message><source>Shake</source><translation>抖动</translation></message>
<message><source>Damage</source><translation>损伤</translation></message>
<message><source>Projector</source><translation>放映机</translation></message>
<message><source>Overlay multiplies the picture's darks by a layer and screens its lights, so black and white stay where they are and the layer shows in between. A mid-grey layer changes nothing. Here the layer prints the picture on a brick wall.</source><translation>叠加模式对画面的暗部做正片叠底，对亮部做滤色，所以黑白保持不变，图层显现在中间调里。中灰的图层不产生任何变化。这里的图层把画面印在砖墙上。</translation></message>
<message><source>Phong's highlight: mirror the light about the normal, and see how nearly that ray hits the eye. A higher power makes the highlight smaller, and the surface looks more polished.</source><translation>Phong 高光：把光线关于法线做镜像，看反射光线有多接近眼睛。指数越大，高光越小，表面显得越光滑。</translation></message>
<message><source>The legacy deferred path adds all the lights up in a buffer first, then hands each surface the sum. A _PrePass function cannot see single lights, but it can restyle the total: here, dozens of them could be cut into bands at once.</source><translation>旧版延迟路径先把所有光源累加到一个缓冲区，再把总和交给每个表面。_PrePass 函数看不到单个光源，但可以改变总和的风格：这里能一次把几十个光源切成色阶。</translation></message>
<message><source>Bands</source><translation>色阶数</translation></message>
<message><source>No one painted this marble. The texture is generated, as a script would fill a Texture2D in Unity: open its slot and change the generator. Its noise pushes a plain sine wave about, and the crests of the wave become the veins.</source><translation>这块大理石不是画出来的。纹理是生成的，就像在 Unity 中用脚本填充 Texture2D：打开纹理槽，换个生成器试试。噪声扰动一条普通的正弦波，波峰就成了纹路。</translation></message>
<message><source>Generated Pattern</source><translation>生成的图案</translation></message>
<message><source>Stone</source><translation>石色</translation></message>
<message><source>Veins</source><translation>纹路</translation></message>
<message><source>Vein Count</source><translation>纹路数量</translation></message>
<message><source>Turbulence</source><translation>扰动</translation></message>
<message><source>A painted BRDF. Across the texture runs the angle to the light, and up it the angle to the camera, so its corners are the key light, the fill light and, along the bottom, the rim. Velvet, skin and pearl are all a few colours away.</source><translation>画出来的 BRDF。纹理横向是与光线的夹角，纵向是与相机的夹角，所以它的角落分别是主光、补光，底边则是边缘光。只需几种颜色，就能得到天鹅绒、皮肤或珍珠。</translation></message>
<message><source>Ramp (across: light, up: view)</source><translation>渐变（横：光线，纵：视线）</translation></message>
<message><source>Half Lambert picks a colour from a gradient instead of a brightness. The gradient's right end is the key light and its left end the fill, so one light and one texture do the work of a whole rig. Try editing the ramp.</source><translation>用半兰伯特从渐变中取颜色，而不是取亮度。渐变的右端是主光，左端是补光，于是一个光源加一张纹理就顶得上整套布光。试着编辑这条渐变。</translation></message>
<message><source>Ramp (shadow to light)</source><translation>渐变（从暗到亮）</translation></message>
<message><source>The camera can keep each pixel's depth in a texture: the raw material of fog, focus and outlines. Most of its precision lies close to the camera, and LinearEyeDepth turns it back into a distance.</source><translation>相机可以把每个像素的深度存入纹理，这是雾、景深和描边的原料。它的精度大多集中在相机附近，LinearEyeDepth 把它还原成距离。</translation></message>
<message><source>Near Distance</source><translation>近处距离</translation></message>
<message><source>Far Distance</source><translation>远处距离</translation></message>
<message><source>Near Color</source><translation>近处颜色</translation></message>
<message><source>Far Color</source><translation>远处颜色</translation></message>
<message><source>Nothing moves but the texture coordinates: add time to them, and the picture slides. Two copies of one texture that slide different ways never line up twice, so the eye sees flowing lava instead of a conveyor belt.</source><translation>动的只有纹理坐标：给它加上时间，图案就会滑动。同一张纹理的两份副本朝不同方向滑动，不会重复对齐，所以看到的是流动的岩浆，而不是传送带。</translation></message>
<message><source>Pattern</source><translation>图案</translation></message>
<message><source>Speed Across</source><translation>横向速度</translation></message>
<message><source>Speed Up</source><translation>纵向速度</translation></message>
<message><source>Crust</source><translation>硬壳</translation></message>
<message><source>Glow</source><translation>辉光</translation></message>
<message><source>Shadows have two halves. To cast, a ShadowCaster pass draws the object's depth as the light sees it. To receive, a lit pass compares its own depth with that. Here a sun, a spot light and a point light each throw a shadow.</source><translation>阴影分两半。投射时，ShadowCaster Pass 绘制从光源看到的物体深度。接收时，光照 Pass 把自己的深度与之比较。这里太阳、聚光灯和点光源各投下一个阴影。</translation></message>
<message><source>A vertex passes through six coordinate systems on its way to a pixel. Choose one, and X, Y and Z show as red, green and blue, with a grid. Then orbit the camera or move the object, and see which of them the colours stick to.</source><translation>顶点变成像素的途中要经过六个坐标系。选择一个，X、Y、Z 就显示为红、绿、蓝，并带有网格线。然后环绕相机或移动物体，看颜色跟着谁走。</translation></message>
<message><source>Space</source><translation>坐标系</translation></message>
<message><source>Grid Lines per Unit</source><translation>每单位网格线数</translation></message>
<message><source>A texture decides where a surface shines, and in what colour: gold inlay in matte lacquer. SurfaceOutput has no member for a highlight's colour, so this shader declares an output struct of its own to carry it to the light.</source><translation>由纹理决定表面哪里发亮、是什么颜色：哑光漆面上的金色镶嵌。SurfaceOutput 没有表示高光颜色的成员，所以这个着色器声明了自己的输出结构体，把它带给光照函数。</translation></message>
<message><source>Mask (R: strength, RGB: color)</source><translation>遮罩（R：强度，RGB：颜色）</translation></message>
<message><source>A picture of a lit ball already shows how its material looks for every normal. Look the view-space normal up in it, and any shape takes on that look with no lights at all. Sculpting programs call this a matcap.</source><translation>一张受光球体的图片，已经给出了材质在每个法线方向上的样子。用观察空间的法线去查它，任何形状不需要光源就能有同样的外观。雕刻软件称之为 MatCap。</translation></message>
<message><source>Lit Sphere</source><translation>受光球体</translation></message>
<message><source>A flip book: the frames of an animation lie in a grid, and the UVs shrink to one cell and jump from cell to cell. In Unity a script would set Frame. Here a driver on the property does; the whole sheet stands beside the sprite.</source><translation>序列帧动画：各帧排成网格，UV 缩小到一格，再逐格跳动。在 Unity 中当前帧由脚本设置，这里由属性上的驱动器设置；精灵旁边是整张图集。</translation></message>
<message><source>Sheet</source><translation>图集</translation></message>
<message><source>The physically based Standard model, in the specular workflow: a map gives the reflection's colour directly, which allows finishes that the metallic workflow cannot describe. The small balls are cutout, fade and transparent.</source><translation>基于物理的 Standard 模型，高光工作流：贴图直接给出反射的颜色，可以表现金属工作流无法描述的质感。小球分别是镂空、淡出和透明模式。</translation></message>
<message><source>Albedo</source><translation>反照率</translation></message>
<message><source>Specular (RGB), Smoothness (A)</source><translation>高光 (RGB)，光滑度 (A)</translation></message>
<message><source>Specular</source><translation>高光</translation></message>
<message><source>Smoothness</source><translation>光滑度</translation></message>
<message><source>Normal Scale</source><translation>法线强度</translation></message>
<message><source>Height (G)</source><translation>高度 (G)</translation></message>
<message><source>Height Scale</source><translation>高度比例</translation></message>
<message><source>Occlusion (G)</source><translation>遮蔽 (G)</translation></message>
<message><source>Occlusion Strength</source><translation>遮蔽强度</translation></message>
<message><source>Map</source><translation>贴图</translation></message>
<message><source>Mask (A)</source><translation>遮罩 (A)</translation></message>
<message><source>Albedo x2</source><translation>反照率 x2</translation></message>
<message><source>Write Depth</source><translation>写入深度</translation></message>
<message><source>Finish</source><translation>表面质感</translation></message>
<message><source>Relief</source><translation>起伏</translation></message>
<message><source>Detail</source><translation>细节</translation></message>
<message><source>The physically based Standard model, in the metallic workflow: a map says what is metal, and the albedo colours its reflection. The small balls show the other rendering modes: cutout, fade and transparent.</source><translation>基于物理的 Standard 模型，金属工作流：贴图指明哪里是金属，反照率为它的反射着色。小球展示其他渲染模式：镂空、淡出和透明。</translation></message>
<message><source>Metallic (R), Smoothness (A)</source><translation>金属度 (R)，光滑度 (A)</translation></message>
<message><source>Metallic</source><translation>金属度</translation></message>
<message><source>Terrain painting. Four small textures tile across the ground, and the four channels of one large texture say how much of each to use. The same weights give each layer its height, which lifts the land out of the water.</source><translation>地形绘制。四张小纹理平铺在地面上，一张大纹理的四个通道决定各用多少。同样的权重还给出每一层的高度，把陆地抬出水面。</translation></message>
<message><source>Weights (RGBA)</source><translation>权重 (RGBA)</translation></message>
<message><source>Layer R</source><translation>R 层</translation></message>
<message><source>Layer G</source><translation>G 层</translation></message>
<message><source>Layer B</source><translation>B 层</translation></message>
<message><source>Layer A</source><translation>A 层</translation></message>
<message><source>A cartoon in two passes. The first draws the mesh slightly fat and inside out, so only a dark outline shows round the second. That one cuts the light into flat steps, with a hard highlight and a rim.</source><translation>两个 Pass 的卡通渲染。第一个把网格略微放大并只画背面，于是在第二个周围只露出一圈深色描边。第二个把光照切成平坦的色阶，加上硬边高光和边缘光。</translation></message>
<message><source>Lit Color</source><translation>亮部颜色</translation></message>
<message><source>Shade Color</source><translation>暗部颜色</translation></message>
<message><source>Shade Threshold</source><translation>暗部阈值</translation></message>
<message><source>Highlight Size</source><translation>高光大小</translation></message>
<message><source>Rim Width</source><translation>边缘光宽度</translation></message>
<message><source>Outline</source><translation>描边</translation></message>
<message><source>A Vertex pass gets up to eight lights at once, and adds them up for each vertex. One draw does it all, but there are no shadows, and the light is only as fine as the mesh: see the floor's coarse grid in the pools of colour.</source><translation>Vertex Pass 一次最多得到八个光源，并逐顶点累加。一次绘制就全部完成，但没有阴影，光照的精细程度也取决于网格：看看彩色光斑里地面粗糙的网格。</translation></message>
<message><source>Lights</source><translation>光源</translation></message>
<message><source>a .gif, .mp4 or .webm file needs --frames or --turntable</source><translation>.gif、.mp4 或 .webm 文件需要 --frames 或 --turntable</translation></message>
<message><source>The project has no shader %1.</source><translation>项目中没有着色器 %1。</translation></message>
<message><source>%1's set-up</source><translation>%1 的预览布置</translation></message>
<message><source>Queue</source><translation>队列</translation></message>
<message><source>its set-up</source><translation>其预览布置</translation></message>
<message><source>A set-up stays on this computer; Save Scene As makes a file of it.</source><translation>预览布置只保存在本机；用“场景另存为”可将其存为文件。</translation></message>
<message><source>No mesh</source><translation>无网格</translation></message>
<message><source>Follows the pointer</source><translation>跟随指针</translation></message>
<message><source>Area light</source><translation>面光源</translation></message>
<message><source>Realtime</source><translation>实时</translation></message>
<message><source>Mixed</source><translation>混合</translation></message>
<message><source>Baked</source><translation>烘焙</translation></message>
<message><source>Static</source><translation>静态</translation></message>
<message><source>Lightmap scale</source><translation>光照贴图缩放</translation></message>
<message><source>Light probes</source><translation>光照探针</translation></message>
<message><source>Baked radius</source><translation>烘焙半径</translation></message>
<message><source>Baked angle</source><translation>烘焙角度</translation></message>
<message><source>Bounce intensity</source><translation>反弹强度</translation></message>
<message><source>Baked light</source><translation>烘焙光照</translation></message>
<message><source>Unity's lightmaps</source><translation>Unity 的光照贴图</translation></message>
<message><source>Texels per unit</source><translation>每单位纹素</translation></message>
<message><source>Lightmap size</source><translation>光照贴图尺寸</translation></message>
<message><source>Samples</source><translation>采样数</translation></message>
<message><source>Bounces</source><translation>反弹次数</translation></message>
<message><source>Directional</source><translation>定向</translation></message>
<message><source>Subtractive</source><translation>减性</translation></message>
<message><source>Probe spacing</source><translation>探针间距</translation></message>
<message><source>Baked Light Alone</source><translation>仅显示烘焙光照</translation></message>
<message><source>Stop or Resume the Bake</source><translation>停止或继续烘焙</translation></message>
<message><source>Bake stopped at %1%</source><translation>烘焙已停在 %1%</translation></message>
<message><source>Baking light %1%</source><translation>正在烘焙光照 %1%</translation></message>
<message><source>A static object takes a lightmap, casts baked shadows and bounces light.</source><translation>静态物体使用光照贴图，投射烘焙阴影并反弹光线。</translation></message>
<message><source>An area light shines only into lightmaps, so the objects are now static.</source><translation>面光源只照进光照贴图，所以这些物体已设为静态。</translation></message>
<message><source>It reaches the object through its lightmap or the light probes.</source><translation>它通过光照贴图或光照探针照到物体。</translation></message>
<message><source>Nothing is baked, and baked lights shine in real time.</source><translation>不烘焙任何内容，烘焙光源按实时光源照明。</translation></message>
<message><source>Unity baked the light. Sheen bakes the objects that its lightmaps do not fit.</source><translation>光照由 Unity 烘焙。其光照贴图不适用的物体由 Sheen 烘焙。</translation></message>
<message><source>Unity baked the light. Sheen takes over when a static object, a baked light or the sky changes.</source><translation>光照由 Unity 烘焙。静态物体、烘焙光源或天空改变后，改由 Sheen 烘焙。</translation></message>
<message><source>Mark an object as static to give it a lightmap.</source><translation>把物体标为静态，它就会得到光照贴图。</translation></message>
<message><source>Objects get fewer if they do not fit in the lightmap.</source><translation>光照贴图放不下时，物体得到的纹素会减少。</translation></message>
<message><source>A second lightmap says where the light comes from, so that normal maps show.</source><translation>第二张光照贴图记录光的来向，使法线贴图生效。</translation></message>
<message><source>Static objects have all the light of mixed lights in their lightmaps.</source><translation>混合光源照在静态物体上的光全部存入光照贴图。</translation></message>
<message><source>The object is drawn once, with the light of its lightmap.</source><translation>物体只绘制一次，使用其光照贴图中的光。</translation></message>
<message><source>the scene is drawn forward, because its mixed lights are subtractive</source><translation>场景以前向路径绘制，因为其混合光源为减性模式</translation></message>
<message><source>an area light shines only into lightmaps, and no object is static</source><translation>面光源只照进光照贴图，而场景中没有静态物体</translation></message>
<message><source>an area light shines only into lightmaps, and baking is switched off</source><translation>面光源只照进光照贴图，而烘焙已关闭</translation></message>
<message><source>nothing is baked, because the static objects have more triangles than the limit of {}</source><translation>未烘焙，因为静态物体的三角形数超过上限 {}</translation></message>
<message><source>nothing is baked, because the static objects do not fit in a lightmap whose side is the limit of {}</source><translation>未烘焙，因为边长达到上限 {} 的光照贴图仍放不下这些静态物体</translation></message>
<message><source>one of its lightmaps is not in the project</source><translation>它的一张光照贴图不在项目中</translation></message>
<message><source>the file holds no lighting data</source><translation>文件中没有光照数据</translation></message>
<message><source>Sheen bakes the light, because '{}' cannot be used: {}</source><translation>光照改由 Sheen 烘焙，因为无法使用“{}”：{}</translation></message>
<message><source>Unity generates this scene's light automatically, and keeps it outside the project</source><translation>Unity 自动生成此场景的光照，并把它存放在项目之外</translation></message>
<message><source>the scene's light was never generated</source><translation>此场景从未生成过光照</translation></message>
<message><source>the scene's lighting data is not in the project</source><translation>此场景的光照数据不在项目中</translation></message>
<message><source>the scene's light was generated without lightmaps</source><translation>此场景生成光照时没有生成光照贴图</translation></message>
<message><source>Sheen bakes the light of the static objects</source><translation>静态物体的光照由 Sheen 烘焙</translation></message>
<message><source>Sheen bakes the light of the static objects ({})</source><translation>静态物体的光照由 Sheen 烘焙（{}）</translation></message>
<message><source>Sheen bakes the light of '{}' and of each other static object that Unity's lightmaps leave out, or whose lightmap UVs Unity generates ({} in all)</source><translation>“{}”以及其他未包含在 Unity 光照贴图中、或由 Unity 生成光照贴图 UV 的静态物体，其光照由 Sheen 烘焙（共 {} 个）</translation></message>
<message><source>Area Light Room</source><translation>面光源房间</translation></message>
<message><source>Soft shadows and colour bleeding, baked from one panel.</source><translation>由一块灯板烘焙出的柔和阴影与颜色渗透。</translation></message>
<message><source>Lightmapped</source><translation>光照贴图</translation></message>
<message><source>A hand-written pass reads its lightmap, and a Meta pass feeds the bake.</source><translation>手写的 Pass 读取光照贴图，Meta Pass 为烘焙提供数据。</translation></message>
<message><source>An area light is never drawn: it is baked, with all its bounces, into the lightmaps of static objects. The bake asks each shader's Meta pass for its albedo and emission, and a surface shader writes that pass itself. So this paint tints the floor, and its glow lights the room. The small ball is not static, and takes its light from probes: drag it along a wall.</source><translation>面光源从不实时绘制：它连同所有反弹一起烘焙进静态物体的光照贴图。烘焙向每个着色器的 Meta Pass 询问反照率和自发光，而表面着色器会自动生成这个 Pass。所以这层涂料会染到地面，它的光晕也会照亮房间。小球不是静态的，它的光来自探针：把它沿着墙拖动看看。</translation></message>
<message><source>A lightmap holds the light that falls on a static object. Its second UV set, scaled and offset by unity_LightmapST, says where. An object with no lightmap gets the other variant, and light probes. The Meta pass goes the other way: it tells the bake what colour the light takes on when it bounces here.</source><translation>光照贴图保存落在静态物体上的光。物体的第二套 UV 经 unity_LightmapST 缩放和偏移后，指出它在贴图中的位置。没有光照贴图的物体使用另一个变体和光照探针。Meta Pass 的方向相反：它告诉烘焙，光在这里反弹后会染上什么颜色。</translation></message>
<message><source>Objects show their baked light alone.</source><translation>物体仅显示烘焙光照。</translation></message>
<message><source>Show Materials</source><translation>显示材质</translation></message>
<message><source>URP Blinn-Phong</source><translation>URP Blinn-Phong</translation></message>
<message><source>Blinn-Phong's twin: URP's own model, with no surface shader.</source><translation>“Blinn-Phong”的 URP 版：使用 URP 自带的模型，没有表面着色器。</translation></message>
<message><source>Blinn-Phong under URP, which has no surface shaders. You write the vertex and fragment functions, and fill in two structs. URP's own model then sums every light in this one pass.</source><translation>URP 下的 Blinn-Phong。URP 没有表面着色器：顶点函数和片元函数由你来写，再填好两个结构体，URP 自带的模型就会在这一个 Pass 里累加所有光源。</translation></message>
<message><source>URP Ramp BRDF</source><translation>URP 渐变 BRDF</translation></message>
<message><source>Ramp BRDF's twin: a lighting function in a loop over the lights.</source><translation>“渐变 BRDF”的 URP 版：在光源循环里调用光照函数。</translation></message>
<message><source>Ramp BRDF under URP. Nothing calls a lighting function for you, and no pass is repeated for each light. So the fragment function fetches the main light, loops over the others, and adds them up.</source><translation>URP 下的渐变 BRDF。引擎不会替你调用光照函数，也不会为每个光源重复一个 Pass。所以片元函数自己取得主光源，遍历其余光源，再把它们加起来。</translation></message>
<message><source>URP Anisotropic</source><translation>URP 各向异性</translation></message>
<message><source>Anisotropic's twin: the tangent frame, passed on by hand.</source><translation>“各向异性”的 URP 版：手动传递切线空间。</translation></message>
<message><source>Anisotropic under URP. There is no INTERNAL_DATA or WorldNormalVector: the vertex function passes the tangent frame on, and the fragment function makes a matrix of it. The lights are summed in a loop.</source><translation>URP 下的各向异性。这里没有 INTERNAL_DATA 和 WorldNormalVector：顶点函数把切线空间的三条轴传下去，片元函数再把它们组成矩阵。各个光源在循环里累加。</translation></message>
<message><source>URP Fresnel Cubemap</source><translation>URP 菲涅耳反射</translation></message>
<message><source>Fresnel Cubemap's twin: the view and reflection vectors by hand.</source><translation>“菲涅耳反射”的 URP 版：自己计算视线向量和反射向量。</translation></message>
<message><source>Fresnel Cubemap under URP. Naming worldRefl or viewDir in a struct no longer brings them: the shader works both out. The cubemap is declared and read through macros, and URP's Blinn-Phong lights the paint.</source><translation>URP 下的菲涅耳反射。在结构体里写上 worldRefl 或 viewDir 不再能得到它们：两者都由着色器自己算出。立方体贴图通过宏来声明和采样，车漆由 URP 的 Blinn-Phong 照亮。</translation></message>
<message><source>URP Toon</source><translation>URP 卡通</translation></message>
<message><source>Toon's twin: two passes, told apart by their tags.</source><translation>“卡通”的 URP 版：两个 Pass，用标签区分。</translation></message>
<message><source>Toon under URP, which draws only one pass for each LightMode tag that it knows. So the outline and the surface take different tags. The sun and its shadow come from one function, with no macros between the stages.</source><translation>URP 下的卡通渲染。对它认识的每个 LightMode 标签，URP 只绘制一个 Pass，所以描边和表面要用不同的标签。太阳光和它的阴影来自同一个函数，两个阶段之间不再需要宏。</translation></message>
<message><source>URP Levels</source><translation>URP 色阶</translation></message>
<message><source>Levels' twin: URP's colour space macro and sRGB functions.</source><translation>“色阶”的 URP 版：URP 的色彩空间宏和 sRGB 函数。</translation></message>
<message><source>Levels under URP. The maths is the same. A macro tells the colour space, the sRGB curves have other names, and Lambert is URP's Blinn-Phong with its highlight left off.</source><translation>URP 下的色阶。算法不变。色彩空间由一个宏给出，sRGB 曲线换了名字，而 Lambert 就是不带高光的 URP Blinn-Phong。</translation></message>
<message><source>URP Overlay</source><translation>URP 叠加</translation></message>
<message><source>Overlay's twin: a Full Screen Pass.</source><translation>“叠加”的 URP 版：一个 Full Screen Pass。</translation></message>
<message><source>Overlay under URP, where no script blits the picture. In Unity, add a Full Screen Pass feature to the renderer and give it this material. The picture arrives as _BlitTexture, on one triangle that covers the screen.</source><translation>URP 下的叠加。这里不再由脚本来 Blit 画面：在 Unity 里给渲染器添加 Full Screen Pass 功能，并指定这个材质。画面以 _BlitTexture 传入，画在一个盖住屏幕的三角形上。</translation></message>
<message><source>URP Night Vision</source><translation>URP 夜视</translation></message>
<message><source>Night Vision's twin: a Full Screen Pass with several textures.</source><translation>“夜视”的 URP 版：使用多张纹理的 Full Screen Pass。</translation></message>
<message><source>Night Vision under URP, as a Full Screen Pass. The picture is _BlitTexture, and each other texture has a sampler beside it. Lamps fade with the square of the distance here, so the scene's have other intensities.</source><translation>URP 下的夜视，是一个 Full Screen Pass。画面是 _BlitTexture，其余每张纹理各带一个采样器。这里的灯光按距离的平方衰减，所以场景里的灯用了不同的强度。</translation></message>
<message><source>Receive Shadows</source><translation>接收阴影</translation></message>
<message><source>URP Unlit Shader</source><translation>URP 无光照着色器</translation></message>
<message><source>URP Lit Shader</source><translation>URP 光照着色器</translation></message>
<message><source>URP Full Screen Pass</source><translation>URP 全屏 Pass</translation></message>
<message><source>URP</source><translation>URP</translation></message>
<message><source>the file holds no object {}</source><translation>文件中没有对象 {}</translation></message>
<message><source>{} that is not in the project (GUID {})</source><translation>不在项目中的{}（GUID {}）</translation></message>
<message><source>{} in {}</source><translation>{}，位于 {}</translation></message>
<message><source>a shader that is not in the project (GUID {})</source><translation>不在项目中的着色器（GUID {}）</translation></message>
<message><source>a render pipeline asset</source><translation>渲染管线资源</translation></message>
<message><source>the project uses HDRP or a render pipeline of its own, and Sheen has only the built-in one and URP</source><translation>项目使用 HDRP 或自定义渲染管线，而 Sheen 只有内置管线和 URP</translation></message>
<message><source>default settings stand in for {}</source><translation>已用默认设置代替{}</translation></message>
<message><source>a renderer</source><translation>渲染器</translation></message>
<message><source>a renderer feature</source><translation>渲染器功能</translation></message>
<message><source>a renderer feature past the limit of {}</source><translation>超出 {} 个上限的渲染器功能</translation></message>
<message><source>the 2D Renderer's lights and shadows</source><translation>2D 渲染器的光源和阴影</translation></message>
<message><source>its stencil override</source><translation>它的模板覆盖设置</translation></message>
<message><source>ambient occlusion</source><translation>环境光遮蔽</translation></message>
<message><source>decals</source><translation>贴花</translation></message>
<message><source>a decal</source><translation>贴花</translation></message>
<message><source>the objects' own values in the override shader of '{}'</source><translation>“{}”的覆盖着色器中各物体自己的属性值</translation></message>
<message><source>{} has no pass {}</source><translation>{} 没有 Pass {}</translation></message>
<message><source>whatever {} does besides drawing passes by their tag</source><translation>{} 除按标签绘制 Pass 之外所做的事</translation></message>
<message><source>the renderer feature '{}' ({})</source><translation>渲染器功能“{}”（{}）</translation></message>
<message><source>its overlay cameras</source><translation>它的叠加相机</translation></message>
<message><source>FXAA, SMAA or TAA</source><translation>FXAA、SMAA 或 TAA</translation></message>
<message><source>a local volume that has no box or sphere collider</source><translation>没有盒形或球形碰撞体的局部 Volume</translation></message>
<message><source>a volume profile</source><translation>Volume 配置文件</translation></message>
<message><source>a volume override</source><translation>Volume 覆盖项</translation></message>
<message><source>the override {}</source><translation>覆盖项 {}</translation></message>
<message><source>(that is the built-in pipeline's name; URP has '{}')</source><translation>（这是内置管线的名称；URP 中对应的是“{}”）</translation></message>
<message><source>(Sheen's own URP library lacks this name; Unity's may still have it)</source><translation>（Sheen 自带的 URP 库没有这个名称；Unity 的库中可能有）</translation></message>
<message><source>('{}' has it, but comes too late or leaves it out of this variant)</source><translation>（“{}”中有它，但包含得太晚，或在此变体中未声明它）</translation></message>
<message><source>(it is in '{}', which is not included)</source><translation>（它在“{}”中，但该文件未被包含）</translation></message>
<message><source>Keeps this SubShader to one render pipeline.</source><translation>将此 SubShader 限定于一种渲染管线。</translation></message>
<message><source>Which lighting model URP's deferred path gives the surface.</source><translation>URP 的延迟路径对该表面使用哪种光照模型。</translation></message>
<message><source>Marks the material's main texture, in place of _MainTex.</source><translation>标记材质的主纹理，以代替 _MainTex。</translation></message>
<message><source>Marks the material's main colour, in place of _Color.</source><translation>标记材质的主颜色，以代替 _Color。</translation></message>
<message><source>'{}' gets no additional lights on Forward+, as in Unity, because it lacks '#pragma multi_compile _ _FORWARD_PLUS'</source><translation>与 Unity 一样，“{}”在 Forward+ 下得不到附加光源，因为它缺少“#pragma multi_compile _ _FORWARD_PLUS”</translation></message>
<message><source>'{}' is drawn with its Fallback '{}', because it is written for URP, and the scene uses the built-in pipeline</source><translation>“{}”改用其 Fallback“{}”绘制，因为它是为 URP 编写的，而场景使用内置管线</translation></message>
<message><source>'{}' is invisible, because it is written for URP, and the scene uses the built-in pipeline</source><translation>“{}”不可见，因为它是为 URP 编写的，而场景使用内置管线</translation></message>
<message><source>'{}' is magenta, as in Unity, because the scene uses URP, which does not draw the built-in pipeline's {} pass</source><translation>与 Unity 一样，“{}”显示为品红色，因为场景使用 URP，而 URP 不绘制内置管线的 {} Pass</translation></message>
<message><source>'{}' cannot be drawn, because it is written for URP, and the scene uses the built-in pipeline</source><translation>无法绘制“{}”，因为它是为 URP 编写的，而场景使用内置管线</translation></message>
<message><source>'{}' reads _CameraDepthTexture, but Depth Texture is off in the URP settings</source><translation>“{}”读取 _CameraDepthTexture，但 URP 设置中关闭了深度纹理</translation></message>
<message><source>'{}' reads _CameraOpaqueTexture before it is made; put the shader in the Transparent queue</source><translation>“{}”在 _CameraOpaqueTexture 生成之前就读取它；请把着色器放入 Transparent 队列</translation></message>
<message><source>'{}' reads _CameraOpaqueTexture, but Opaque Texture is off in the URP settings</source><translation>“{}”读取 _CameraOpaqueTexture，但 URP 设置中关闭了不透明纹理</translation></message>
<message><source>A Full Screen Pass is drawn over the whole picture.</source><translation>全屏 Pass 绘制在整幅画面上。</translation></message>
<message><source>A pass whose LightMode only a C# feature would draw can be switched on here. The scene has none.</source><translation>只有 C# 渲染器功能才会绘制的 LightMode 可以在这里开启。场景中没有这样的 Pass。</translation></message>
<message><source>A pass with no LightMode is drawn once, before the object's UniversalForward pass.</source><translation>没有 LightMode 的 Pass 绘制一次，先于物体的 UniversalForward Pass。</translation></message>
<message><source>A renderer feature draws the object, beside URP's own passes.</source><translation>在 URP 自身的 Pass 之外，由渲染器功能绘制该物体。</translation></message>
<message><source>ACES</source><translation>ACES</translation></message>
<message><source>Additional lights</source><translation>附加光源</translation></message>
<message><source>After opaques</source><translation>不透明物体之后</translation></message>
<message><source>After post-processing</source><translation>后处理之后</translation></message>
<message><source>An opaque object reads the depth texture, so that is drawn first, with each object's DepthOnly pass.</source><translation>有不透明物体读取深度纹理，所以先用各物体的 DepthOnly Pass 绘制它。</translation></message>
<message><source>As the project or the shader says</source><translation>跟随项目或着色器</translation></message>
<message><source>Atlas size</source><translation>图集大小</translation></message>
<message><source>Before opaques</source><translation>不透明物体之前</translation></message>
<message><source>Before post-processing</source><translation>后处理之前</translation></message>
<message><source>Before transparents</source><translation>透明物体之前</translation></message>
<message><source>Built-in</source><translation>内置</translation></message>
<message><source>Colour filter</source><translation>滤色</translation></message>
<message><source>Cookies</source><translation>光源遮罩</translation></message>
<message><source>Depth bias</source><translation>深度偏移</translation></message>
<message><source>Each object is drawn once, with the main light and all of its additional lights.</source><translation>每个物体只绘制一次，同时计算主光源和它的所有附加光源。</translation></message>
<message><source>Event</source><translation>时机</translation></message>
<message><source>Extra passes and features</source><translation>额外 Pass 与渲染器功能</translation></message>
<message><source>Forward+</source><translation>Forward+</translation></message>
<message><source>GetAdditionalLight gives it, in the same pass as the main light.</source><translation>由 GetAdditionalLight 取得，与主光源在同一个 Pass 中计算。</translation></message>
<message><source>GetMainLight gives it.</source><translation>由 GetMainLight 取得。</translation></message>
<message><source>Hue shift</source><translation>色相偏移</translation></message>
<message><source>Injection point</source><translation>注入点</translation></message>
<message><source>Inner angle</source><translation>内角</translation></message>
<message><source>Lights per object</source><translation>每物体光源数</translation></message>
<message><source>Main light</source><translation>主光源</translation></message>
<message><source>Neutral</source><translation>中性</translation></message>
<message><source>Opaque texture</source><translation>不透明纹理</translation></message>
<message><source>Over the limit</source><translation>超出上限</translation></message>
<message><source>Post-processing</source><translation>后处理</translation></message>
<message><source>Render Objects</source><translation>渲染对象</translation></message>
<message><source>Render Pipeline</source><translation>渲染管线</translation></message>
<message><source>Renderer feature</source><translation>渲染器功能</translation></message>
<message><source>Resolution</source><translation>分辨率</translation></message>
<message><source>Rounded</source><translation>正圆</translation></message>
<message><source>Scatter</source><translation>散射</translation></message>
<message><source>Shadow map of the additional lights</source><translation>附加光源的阴影贴图</translation></message>
<message><source>Sheen's own URP library, which answers for this package, has no file '{}'</source><translation>此包由 Sheen 自己的 URP 库提供，其中没有文件“{}”</translation></message>
<message><source>Soft shadows</source><translation>软阴影</translation></message>
<message><source>The URP settings give an object fewer additional lights.</source><translation>URP 设置允许每个物体使用的附加光源没有这么多。</translation></message>
<message><source>The cookie of {} goes into an atlas, so that one pass can read those of all lights.</source><translation>{} 的遮罩写入图集，以便一个 Pass 读取所有光源的遮罩。</translation></message>
<message><source>The object's DepthNormals pass puts its normals into the normals texture.</source><translation>物体的 DepthNormals Pass 把它的法线写入法线纹理。</translation></message>
<message><source>The volume's bloom, vignette, tone mapping and colour adjustments are applied.</source><translation>应用 Volume 的泛光、暗角、色调映射和颜色调整。</translation></message>
<message><source>These LightModes are drawn after URP's own, in place of a C# feature.</source><translation>这些 LightMode 在 URP 自身的 Pass 之后绘制，以代替 C# 渲染器功能。</translation></message>
<message><source>Tone mapping</source><translation>色调映射</translation></message>
<message><source>Transparent queue</source><translation>透明队列</translation></message>
<message><source>URP %1</source><translation>URP %1</translation></message>
<message><source>URP ignores GrabPass; read _CameraOpaqueTexture instead</source><translation>URP 会忽略 GrabPass；请改为读取 _CameraOpaqueTexture</translation></message>
<message><source>URP lights and textures</source><translation>URP 光源与纹理</translation></message>
<message><source>URP shadows</source><translation>URP 阴影</translation></message>
<message><source>URP's tag is "RenderPipeline" = "UniversalPipeline", not "{}" = "{}"; the shader is drawn, but a build in Unity may leave it out</source><translation>URP 的标签是 "RenderPipeline" = "UniversalPipeline"，而不是 "{}" = "{}"；着色器仍会绘制，但 Unity 构建时可能将它剔除</translation></message>
<message><source>Where the light starts to fade. Below 0, it follows the spot angle.</source><translation>光线从这个角度开始衰减。小于 0 时跟随聚光角度。</translation></message>
<message><source>Write UniversalPipeline</source><translation>改为 UniversalPipeline</translation></message>
<message><source>only a renderer feature draws the LightMode '{}'; switch it on among the scene's extra passes</source><translation>只有渲染器功能才会绘制 LightMode“{}”；可在场景的“额外 Pass”中开启它</translation></message>
<message><source>the feature '{}' draws pass {}, but the shader's passes are 0 to {}</source><translation>渲染器功能“{}”绘制 Pass {}，但着色器的 Pass 为 0 到 {}</translation></message>
<message><source>the renderer is set to deferred, which Sheen draws as Forward+</source><translation>渲染器设为延迟渲染，Sheen 按 Forward+ 绘制</translation></message>
<message><source>this is a HDRP (High Definition Render Pipeline) shader; Sheen opens ShaderLab files written for URP or the built-in render pipeline</source><translation>这是 HDRP（高清渲染管线）着色器；Sheen 打开的是为 URP 或内置渲染管线编写的 ShaderLab 文件</translation></message>
<message><source>this pass is not drawn, because URP draws only the first pass whose LightMode is {}</source><translation>不会绘制此 Pass，因为 URP 只绘制 LightMode 为 {} 的第一个 Pass</translation></message>
<message><source>'{}' is neither a property nor a part of one, such as "_Color.a"</source><translation>“{}”既不是属性，也不是属性的分量（如 "_Color.a"）</translation></message>
<message><source>a material must be a .shader, .shadergraph, .mat or .sheenmat file, or preset:NAME</source><translation>材质必须是 .shader、.shadergraph、.mat 或 .sheenmat 文件，或 preset:NAME</translation></message>
<message><source>the shader with GUID {} is '{}', and only .shader and .shadergraph files can be drawn</source><translation>GUID 为 {} 的着色器是“{}”，而只有 .shader 和 .shadergraph 文件才能绘制</translation></message>
<message><source>'{}' is not a .shader, .shadergraph, .mat or .sheenmat file, a preset or a built-in shader's name</source><translation>“{}”不是 .shader、.shadergraph、.mat、.sheenmat 文件，也不是预设或内置着色器的名称</translation></message>
<message><source>this is not a .shader, .shadergraph, .mat or .sheenmat file, a scene (.json or .unity), a prefab or a model</source><translation>这不是 .shader、.shadergraph、.mat 或 .sheenmat 文件，也不是场景（.json 或 .unity）、预制件或模型</translation></message>
<message><source>a .mat cannot use a sub-graph; convert it, or put it in a graph</source><translation>.mat 不能使用子图；请转换它，或把它放进一个图中</translation></message>
<message><source>the file with GUID {} could not be read, so it was not copied</source><translation>无法读取 GUID 为 {} 的文件，因此未复制</translation></message>
<message><source>the graph was not converted: {}</source><translation>图未转换：{}</translation></message>
<message><source>only a graph can be converted to a shader</source><translation>只有图才能转换为着色器</translation></message>
<message><source>a shader's name must end in .shader</source><translation>着色器的名称必须以 .shader 结尾</translation></message>
<message><source>Sheen has no description of the editor '{}'</source><translation>Sheen 没有编辑器“{}”的描述</translation></message>
<message><source>the graph does not name this file by its GUID, so choose it again in Unity</source><translation>图未通过 GUID 指向此文件，请在 Unity 中重新选择它</translation></message>
<message><source>in the node '{}': {}</source><translation>节点“{}”中：{}</translation></message>
<message><source>Node: {}</source><translation>节点：{}</translation></message>
<message><source>Node: {}, in {}</source><translation>节点：{}，位于 {}</translation></message>
<message><source>this is the name of a graph, which only Unity writes</source><translation>这是 Shader Graph 的文件名，此类文件只能由 Unity 写入</translation></message>
<message><source>Convert to Shader…</source><translation>转换为着色器…</translation></message>
<message><source>Convert to Shader</source><translation>转换为着色器</translation></message>
<message><source>Write this code to a .shader file that you can edit. The graph stays as it is.</source><translation>把这些代码写入可编辑的 .shader 文件。图本身保持不变。</translation></message>
<message><source>The graph cannot be read; this is its last code</source><translation>无法读取此图；这是它上一次的代码</translation></message>
<message><source>This graph cannot be shown</source><translation>无法显示此图</translation></message>
<message><source>Preview of a sub-graph</source><translation>子图预览</translation></message>
<message><source>Generated from a Shader Graph</source><translation>由 Shader Graph 生成</translation></message>
<message><source>Read-only. Follows what Unity saves.</source><translation>只读，随 Unity 的保存而更新。</translation></message>
<message><source>There is no code to show.
Sheen tries again when the file changes.</source><translation>没有可显示的代码。
文件变化后，Sheen 会重试。</translation></message>
<message><source>Line %1 of its file: %2</source><translation>其文件第 %1 行：%2</translation></message>
<message><source>This graph has no properties to tune.</source><translation>此图没有可调节的属性。</translation></message>
<message><source>This code is generated. Change the graph in Unity, or use Convert to Shader.</source><translation>这些代码是生成的。请在 Unity 中修改图，或使用“转换为着色器”。</translation></message>
<message><source>The graph has errors. This is the last version that worked.</source><translation>图中有错误。这是上一个能正常工作的版本。</translation></message>
<message><source>The graph cannot be drawn: %1</source><translation>无法绘制此图：%1</translation></message>
<message><source>Converting %1…</source><translation>正在转换 %1…</translation></message>
<message><source>Converted to %1.</source><translation>已转换为 %1。</translation></message>
<message><source>Shader (*.shader)</source><translation>着色器 (*.shader)</translation></message>
<message><source>Convert the graph to a shader that can be edited</source><translation>把图转换为可编辑的着色器</translation></message>
<message><source>the graph has no active target; add one in Unity's Graph Settings</source><translation>该图没有活动目标；请在 Unity 的 Graph Settings 中添加一个</translation></message>
<message><source>the target '{}' is written in C#, which Sheen does not run</source><translation>目标“{}”是用 C# 编写的，Sheen 不运行 C#</translation></message>
<message><source>Sheen lacks what '{}' is for, and draws the graph as the surface of an ordinary mesh</source><translation>Sheen 不具备“{}”所需的功能，因此将该图绘制为普通网格的表面</translation></message>
<message><source>Sheen does not know the node '{}' ({}): it is written in the project's own C#, or is newer than Sheen</source><translation>Sheen 不认识节点“{}”（{}）：它是用项目自己的 C# 编写的，或者比 Sheen 更新</translation></message>
<message><source>Sheen does not know the output '{}' of the node '{}'</source><translation>Sheen 不认识节点“{1}”的输出“{0}”</translation></message>
<message><source>a sub-graph holds itself: {}</source><translation>子图包含了自身：{}</translation></message>
<message><source>an edge joins the node '{}' to one that the graph does not have, so it is ignored</source><translation>一条连线把节点“{}”连到了图中不存在的节点，已忽略</translation></message>
<message><source>no file has the GUID that the node '{}' names, so it takes {}, whose name fits</source><translation>没有文件具有节点“{}”所指的 GUID，因此改用名称相符的 {}</translation></message>
<message><source>sub-graphs are nested deeper than the limit of {}</source><translation>子图的嵌套深度超过了上限 {}</translation></message>
<message><source>the Custom Function '{}' names no file</source><translation>自定义函数“{}”没有指定文件</translation></message>
<message><source>the Custom Function '{}' needs a name made of letters, digits and underscores</source><translation>自定义函数“{}”的名称只能由字母、数字和下划线组成</translation></message>
<message><source>the body of the Custom Function '{}' may not hold the word ENDHLSL</source><translation>自定义函数“{}”的函数体中不能出现 ENDHLSL</translation></message>
<message><source>the dropdown '{}' has no entries</source><translation>下拉菜单“{}”没有任何选项</translation></message>
<message><source>the file has no object with this id; is it cut short, or badly merged?</source><translation>文件中没有具有此 id 的对象；文件是否被截断或合并出错？</translation></message>
<message><source>the file of the Custom Function '{}' is not in the project; the graph knows it as {}</source><translation>自定义函数“{}”的文件不在项目中；图中记录的是 {}</translation></message>
<message><source>the input '{}' of the node '{}' takes a {}, but is given a {}</source><translation>节点“{1}”的输入“{0}”需要 {2}，但得到的是 {3}</translation></message>
<message><source>the mask of the node '{}' must be one to four of x, y, z and w</source><translation>节点“{}”的掩码必须由 x、y、z、w 中的一到四个组成</translation></message>
<message><source>the node '{}' ({}) is written in the project's own C#, which Sheen does not run; a Custom Function node can take its place</source><translation>节点“{}”（{}）是用项目自己的 C# 编写的，Sheen 不运行 C#；可以用 Custom Function 节点代替它</translation></message>
<message><source>the node '{}' belongs to HDRP, which Sheen does not draw</source><translation>节点“{}”属于 HDRP，Sheen 不绘制 HDRP</translation></message>
<message><source>the node '{}' has a value of a type that Sheen does not know</source><translation>节点“{}”有一个值的类型是 Sheen 不认识的</translation></message>
<message><source>the node '{}' has {} = {}, which Sheen does not know</source><translation>节点“{}”的设置 {} = {} 是 Sheen 不认识的</translation></message>
<message><source>the node '{}' is approximated: {}</source><translation>节点“{}”只是近似实现：{}</translation></message>
<message><source>the node '{}' lacks its input '{}'</source><translation>节点“{}”缺少输入“{}”</translation></message>
<message><source>the node '{}' names no sub-graph</source><translation>节点“{}”没有指定子图</translation></message>
<message><source>the node '{}' reads something that is not on the blackboard</source><translation>节点“{}”读取的内容不在黑板上</translation></message>
<message><source>the property '{}' is not exposed, so it is unset, as in Unity until a script sets it; give {} a value among the scene's globals</source><translation>属性“{}”未公开，因此和在 Unity 中一样，在脚本赋值之前没有值；请在场景的全局变量中给 {} 赋值</translation></message>
<message><source>the sub-graph '{}' has no Output node</source><translation>子图“{}”没有 Output 节点</translation></message>
<message><source>the sub-graph '{}' is not in the project; its GUID is {}</source><translation>子图“{}”不在项目中；它的 GUID 是 {}</translation></message>
<message><source>the sub-graph '{}' no longer has the output '{}', which reads as 0</source><translation>子图“{}”已不再有输出“{}”，该输出按 0 处理</translation></message>
<message><source>the vertex stage has no custom interpolator called '{}'</source><translation>顶点阶段没有名为“{}”的自定义插值器</translation></message>
<message><source>these nodes form a cycle: {}</source><translation>这些节点构成了循环：{}</translation></message>
<message><source>this edge joins nodes that the graph does not have, so it is ignored</source><translation>这条连线连接的节点在图中不存在，已忽略</translation></message>
<message><source>this edge names a slot that the node '{}' does not have, so it is ignored</source><translation>这条连线所指的端口在节点“{}”上不存在，已忽略</translation></message>
<message><source>this is not a Shader Graph: it has no list of nodes</source><translation>这不是 Shader Graph：其中没有节点列表</translation></message>
<message><source>this is not a Shader Graph: the file is empty</source><translation>这不是 Shader Graph：文件是空的</translation></message>
<message><source>with its sub-graphs expanded, the graph has more than the limit of {} nodes</source><translation>展开子图后，图中的节点数超过了上限 {}</translation></message>
<message><source>only UV0 to UV3 reach a graph, so this one is 0</source><translation>只有 UV0 到 UV3 会传入图中，因此该通道为 0</translation></message>
<message><source>there are no motion vectors, so they are 0</source><translation>没有运动矢量，因此其值为 0</translation></message>
<message><source>virtual textures are not read, so each layer is grey</source><translation>不读取虚拟纹理，因此每一层都是灰色</translation></message>
<message><source>this graph is for HDRP (High Definition Render Pipeline) alone; Sheen draws those with a Universal or Built-In target, which you can add in Unity's Graph Settings</source><translation>此图只用于 HDRP（高清渲染管线）；Sheen 只绘制带有 Universal 或 Built-In 目标的图，你可以在 Unity 的 Graph Settings 中添加目标</translation></message>
<message><source>'{}' is not a pixel such as 320,240</source><translation>“{}”不是 320,240 这样的像素坐标</translation></message>
<message><source>Output {}</source><translation>输出 {}</translation></message>
<message><source>The fragment is discarded.</source><translation>该片元被丢弃。</translation></message>
<message><source>The pixel is {}.</source><translation>该像素为 {}。</translation></message>
<message><source>Vertices: {}</source><translation>顶点：{}</translation></message>
<message><source>debug follows one sample, so it ignores --supersample</source><translation>debug 只跟踪一个采样，因此忽略 --supersample</translation></message>
<message><source>draw {} does not touch this pixel</source><translation>绘制 {} 没有覆盖此像素</translation></message>
<message><source>{} needs an INPUT, or a picture from --input</source><translation>{} 需要 INPUT，或由 --input 给出的图片</translation></message>
<message><source>Debug a Pixel</source><translation>调试像素</translation></message>
<message><source>Debug This Line</source><translation>调试此行</translation></message>
<message><source>Debugger</source><translation>调试器</translation></message>
<message><source>Step Back Into</source><translation>后退并进入函数</translation></message>
<message><source>Step Back</source><translation>后退一步</translation></message>
<message><source>Step Over</source><translation>单步跳过</translation></message>
<message><source>Step Into</source><translation>单步进入</translation></message>
<message><source>Step Out</source><translation>跳出函数</translation></message>
<message><source>Choose a vertex to follow it further.</source><translation>选择一个顶点以继续追查。</translation></message>
<message><source>No draw touches this pixel.</source><translation>没有绘制覆盖此像素。</translation></message>
<message><source>No draw wrote this pixel. Pick one to see why.</source><translation>没有绘制写入此像素。选择一个以查看原因。</translation></message>
<message><source>This draw runs none of your code.</source><translation>此绘制不运行你的代码。</translation></message>
<message><source>See the draws that touch a pixel, and step through its code with the picture's own values.</source><translation>查看覆盖某个像素的绘制，并用画面中的真实数值单步执行其代码。</translation></message>
<message><source>Trace the pixel, or a vertex of its triangle</source><translation>跟踪该像素，或其三角形的某个顶点</translation></message>
<message><source>Step</source><translation>步骤</translation></message>
<message><source>Stop debugging</source><translation>停止调试</translation></message>
<message><source>Call stack</source><translation>调用栈</translation></message>
<message><source>Variables</source><translation>变量</translation></message>
<message><source>Draw %1: %2</source><translation>绘制 %1：%2</translation></message>
<message><source>Afterwards the target holds %1.</source><translation>此后渲染目标中的值为 %1。</translation></message>
<message><source>Pixel %1, %2</source><translation>像素 %1, %2</translation></message>
<message><source>Vertex %1</source><translation>顶点 %1</translation></message>
<message><source>Where did this NaN begin?</source><translation>这个 NaN 从何而来？</translation></message>
<message><source>Where did this infinity begin?</source><translation>这个无穷大从何而来？</translation></message>
<message><source>Line %1 has no step in this trace.</source><translation>第 %1 行在本次跟踪中没有步骤。</translation></message>
<message><source>only Cg and HLSL can be stepped through, and this is GLSL</source><translation>只能单步执行 Cg 和 HLSL，而这是 GLSL</translation></message>
<message><source>mend the errors first: only working code can be traced</source><translation>请先修正错误：只有能运行的代码才能跟踪</translation></message>
<message><source>{} comes in as {}</source><translation>{} 传入时就是 {}</translation></message>
<message><source>{} holds {} before this code sets it</source><translation>在此代码赋值之前，{} 已是 {}</translation></message>
<message><source>{} gives {}</source><translation>{} 得到 {}</translation></message>
<message><source>{} gives {}, where {}</source><translation>{} 得到 {}，其中 {}</translation></message>
<message><source>the value is finite when its operations are watched: the graphics driver makes it by reordering them</source><translation>逐个观察运算时该值是有限的：它是显卡驱动重排运算后产生的</translation></message>
<message><source>the trace is cut here, after {} steps, at its limit of {} records</source><translation>跟踪在此处截断：已有 {} 步，达到 {} 条记录的上限</translation></message>
<message><source>the mesh's vertices are numbered 0 to {}</source><translation>该网格的顶点编号为 0 到 {}</translation></message>
<message><source>the pixel {},{} is outside the picture, which is {}x{}</source><translation>像素 {},{} 在图像之外，图像大小为 {}x{}</translation></message>
<message><source>written</source><translation>已写入</translation></message>
<message><source>blended</source><translation>已混合</translation></message>
<message><source>no colour</source><translation>不写颜色</translation></message>
<message><source>failed depth</source><translation>未通过深度测试</translation></message>
<message><source>failed stencil</source><translation>未通过模板测试</translation></message>
<message><source>discarded</source><translation>已丢弃</translation></message>
<message><source>culled</source><translation>已剔除</translation></message>
<message><source>the draw did not reach the pixel a second time, so it cannot be traced there</source><translation>再次绘制时没有覆盖该像素，因此无法在此跟踪</translation></message>
<message><source>the graphics driver handed back a damaged trace</source><translation>显卡驱动返回的跟踪数据已损坏</translation></message>
<message><source>this folder holds no shaders or include files</source><translation>此文件夹中没有着色器或包含文件</translation></message>
<message><source>it is neither a shader nor an include file</source><translation>它既不是着色器，也不是包含文件</translation></message>
<message><source>Formatting</source><translation>正在格式化</translation></message>
<message><source>a message lacks a valid Content-Length header</source><translation>消息缺少有效的 Content-Length 头</translation></message>
<message><source>a message is larger than the limit of {} MB, and was skipped</source><translation>消息超过 {} MB 的上限，已被跳过</translation></message>
<message><source>a position is two whole numbers, from 0 up</source><translation>位置由两个从 0 起的整数组成</translation></message>
<message><source>a parameter is wrong: {}</source><translation>参数有误：{}</translation></message>
<message><source>the request was cancelled</source><translation>请求已取消</translation></message>
<message><source>the message is not valid JSON</source><translation>消息不是有效的 JSON</translation></message>
<message><source>the message is neither a request nor a notification</source><translation>消息既不是请求，也不是通知</translation></message>
<message><source>the first request must be 'initialize'</source><translation>第一个请求必须是“initialize”</translation></message>
<message><source>the server has been shut down</source><translation>服务器已关闭</translation></message>
<message><source>the server is initialized already</source><translation>服务器已经初始化</translation></message>
<message><source>the method '{}' is not served</source><translation>不支持方法“{}”</translation></message>
<message><source>the document has changed since</source><translation>文档在此之后已更改</translation></message>
<message><source>the document '{}' is not open</source><translation>文档“{}”未打开</translation></message>
<message><source>other white space would change how this is read</source><translation>改动空白会改变此处的含义</translation></message>
<message><source>it nests deeper than the limit of {} levels</source><translation>嵌套超过 {} 层的上限</translation></message>
<message><source>it has an unresolved merge conflict</source><translation>其中有未解决的合并冲突</translation></message>
<message><source>the file was not formatted: {}</source><translation>文件未格式化：{}</translation></message>
<message><source>its encoding or its line ends could not be kept</source><translation>无法保留其编码或换行符</translation></message>
<message><source>it would be larger than the limit of {} MB</source><translation>格式化后将超过 {} MB 的上限</translation></message>
<message><source>this #if divides by zero</source><translation>此 #if 中除以了零</translation></message>
<message><source>'{}' takes a sampler1D; use '{}'</source><translation>“{}”需要 sampler1D；请改用“{}”</translation></message>
<message><source>'{}' needs a decimal point</source><translation>“{}”需要小数点</translation></message>
<message><source>Write '{}'</source><translation>写成“{}”</translation></message>
<message><source>only the last of these values counts; to make a vector, write its type before the bracket</source><translation>这些值中只有最后一个有效；若要构造向量，请在括号前写上类型</translation></message>
<message><source>without 'static', '{}' is a uniform, but this must be known when compiling</source><translation>没有“static”时“{}”是 Uniform 变量，但此处的值必须在编译时就能确定</translation></message>
<message><source>Make '{}' static</source><translation>将“{}”设为 static</translation></message>
<message><source>'{}' does not convert to '{}' without a cast</source><translation>“{}”必须经过强制转换才能变为“{}”</translation></message>
<message><source>the out parameter is a '{}', so it cannot be given a '{}'</source><translation>该 out 参数是“{}”，不能传入“{}”</translation></message>
<message><source>two versions of '{}' fit these arguments equally well</source><translation>“{}”有两个重载与这些实参同样匹配</translation></message>
<message><source>the static '{}' cannot start from a local or a parameter; remove 'static'</source><translation>静态变量“{}”不能用局部变量或参数初始化；请去掉“static”</translation></message>
<message><source>'{}' is already a parameter</source><translation>“{}”已经是一个参数</translation></message>
<message><source>'{}' is already declared by a loop, whose variable lives on after it</source><translation>“{}”已由一个循环声明，而循环变量在循环结束后仍然存在</translation></message>
<message><source>'{}' is already declared in this block, and a loop's variable lives on after its loop</source><translation>“{}”已在此代码块中声明，而循环变量在循环结束后仍然存在</translation></message>
<message><source>Use the earlier '{}'</source><translation>使用之前的“{}”</translation></message>
<message><source>'{}' is already the name of something else</source><translation>名称“{}”已被占用</translation></message>
<message><source>'{}' is declared by {} too, and Unity refuses that if its version of the file has the name</source><translation>“{}”在 {} 中也有声明；若 Unity 所用版本的该文件含有此名称，Unity 会拒绝编译</translation></message>
<message><source>'{}' is declared by {} too</source><translation>“{}”在 {} 中也有声明</translation></message>
<message><source>a struct has no constructor; fill a variable with {{ }}</source><translation>结构体没有构造函数；请用 {{ }} 初始化变量</translation></message>
<message><source>the variable '{}' hides the function of that name; rename the variable</source><translation>变量“{}”遮蔽了同名函数；请重命名该变量</translation></message>
<message><source>a local variable cannot be '{}'</source><translation>局部变量不能是“{}”</translation></message>
<message><source>Remove '{}'</source><translation>删除“{}”</translation></message>
<message><source>the macro '{}' is already defined; #undef it first</source><translation>宏“{}”已有定义；请先 #undef</translation></message>
<message><source>Add the ';'</source><translation>添加“;”</translation></message>
<message><source>Unity refuses this: {}</source><translation>Unity 会拒绝编译：{}</translation></message>
<message><source>Unity warns of this: {}</source><translation>Unity 会给出警告：{}</translation></message>
<message><source>Change to '{}'</source><translation>改为“{}”</translation></message>
<message><source>'{}' is a reserved word, so it cannot be used as a name</source><translation>“{}”是保留字，不能用作名称</translation></message>
<message><source>'{}' is not static, so only literals and 'static const' values may go into its first value</source><translation>“{}”不是 static，其初始值只能使用字面量和“static const”值</translation></message>
<message><source>a parameter needs a name, even in a prototype</source><translation>参数必须有名称，函数原型中也是如此</translation></message>
<message><source>two parameters are named '{}'</source><translation>有两个参数都名为“{}”</translation></message>
<message><source>the out parameter '{}' can neither be const nor have a default</source><translation>out 参数“{}”既不能是 const，也不能有默认值</translation></message>
<message><source>only literals and 'static const' values may go into the default of '{}'</source><translation>“{}”的默认值只能使用字面量和“static const”值</translation></message>
<message><source>'{}' needs a default, as '{}' before it has one</source><translation>“{}”需要默认值，因为它前面的“{}”有默认值</translation></message>
<message><source>'{}' is const, so it needs a first value</source><translation>“{}”是 const，因此需要初始值</translation></message>
<message><source>a local variable cannot have a semantic</source><translation>局部变量不能带语义</translation></message>
<message><source>[{}] means nothing on this statement</source><translation>[{}] 对此语句没有作用</translation></message>
<message><source>[{}] and [{}] exclude each other</source><translation>[{}] 与 [{}] 不能同时使用</translation></message>
<message><source>without 'static', '{}' is a uniform to Unity, which ignores its value and may read zero</source><translation>没有“static”时，Unity 会把“{}”当作 Uniform 变量，忽略它的值，可能读到零</translation></message>
<message><source>Unity ignores the first value of the uniform '{}', which is zero unless a property or a script sets it</source><translation>Unity 会忽略 Uniform 变量“{}”的初始值；除非由属性或脚本设置，否则它为零</translation></message>
<message><source>'{}' does not return a value on every path</source><translation>“{}”并非在所有路径上都返回值</translation></message>
<message><source>'{}' must set all of its out parameter '{}', but leaves '{}' unset</source><translation>“{}”必须为 out 参数“{}”完整赋值，但“{}”未被赋值</translation></message>
<message><source>'{}' does not set '{}' on every path, and Unity leaves it undefined there</source><translation>“{}”并非在所有路径上都为“{}”赋值，未赋值时它在 Unity 中是未定义的</translation></message>
<message><source>'{}' is never set, so '{}' leaves a part of an inout parameter unset</source><translation>“{}”从未被赋值，因此“{}”返回时有 inout 参数未完整赋值</translation></message>
<message><source>the output '{}' is not set on every path, and Unity leaves it undefined there</source><translation>输出“{}”并非在所有路径上都被赋值，未赋值时它在 Unity 中是未定义的</translation></message>
<message><source>the output '{}' is never set, and the GPU needs it</source><translation>输出“{}”从未被赋值，而 GPU 需要它</translation></message>
<message><source>the output '{}' is never set</source><translation>输出“{}”从未被赋值</translation></message>
<message><source>'{}' is not set on every path to here, and Unity leaves it undefined there</source><translation>“{}”并非在到达此处的所有路径上都被赋值，未赋值时它在 Unity 中是未定义的</translation></message>
<message><source>'{}' is used before it is set</source><translation>“{}”在赋值之前就被使用</translation></message>
<message><source>'{}' is used before it is set, so in Unity it is undefined</source><translation>“{}”在赋值之前就被使用，因此它在 Unity 中是未定义的</translation></message>
<message><source>noise() works in no vertex or fragment stage; write a function of your own</source><translation>noise() 在顶点和片元阶段都不可用；请自己编写一个函数</translation></message>
<message><source>the texture that this reads must be known when compiling; read each in its own branch</source><translation>此处读取的纹理必须在编译时就能确定；请在各自的分支中分别读取</translation></message>
<message><source>a texel offset must be known when compiling, and from {} to {}; add it to the position</source><translation>纹素偏移必须在编译时就能确定，且在 {} 到 {} 之间；请把它加到坐标上</translation></message>
<message><source>only the fragment stage has derivatives, and this is reached from another</source><translation>只有片元阶段才有导数，而其他阶段会执行到此处</translation></message>
<message><source>only the fragment stage can pick a mip level by itself, and this is reached from another; give the level, as with tex2Dlod or SampleLevel</source><translation>只有片元阶段能自动选择 mip 层级，而其他阶段会执行到此处；请用 tex2Dlod 或 SampleLevel 等指定层级</translation></message>
<message><source>this needs neighbouring pixels, which may take the other side of a [branch]; move it before the branch, or give the mip level</source><translation>此处需要相邻像素，而它们可能走 [branch] 的另一侧；请移到分支之前，或指定 mip 层级</translation></message>
<message><source>only the fragment stage can clip or discard, and this is reached from another</source><translation>只有片元阶段能 clip 或 discard，而其他阶段会执行到此处</translation></message>
<message><source>this is NaN, as it is given {:g}</source><translation>传入的是 {:g}，因此结果为 NaN</translation></message>
<message><source>this divides a whole number by zero</source><translation>此处整数除以了零</translation></message>
<message><source>this divides by zero</source><translation>此处除以了零</translation></message>
<message><source>dividing ints is slow; use uint if neither side can be negative</source><translation>int 除法较慢；若两边都不会为负，请使用 uint</translation></message>
<message><source>this loop never ends</source><translation>此循环永远不会结束</translation></message>
<message><source>this is false from the start, so the loop never runs</source><translation>此条件一开始就为假，循环不会执行</translation></message>
<message><source>this loop has too many rounds to be unrolled</source><translation>此循环的次数太多，无法展开</translation></message>
<message><source>this loop cannot be unrolled, as its number of rounds is not known when compiling; give a limit, as in [unroll(16)]</source><translation>此循环的次数在编译时无法确定，因此无法展开；请给出上限，如 [unroll(16)]</translation></message>
<message><source>Mark the loop with [loop]</source><translation>为循环加上 [loop]</translation></message>
<message><source>this needs neighbouring pixels, which may not be in the same round of the loop; give the mip level</source><translation>此处需要相邻像素，而它们可能不在循环的同一次迭代中；请指定 mip 层级</translation></message>
<message><source>this needs neighbouring pixels, but the loop's rounds vary by pixel and it cannot be unrolled; give the mip level</source><translation>此处需要相邻像素，但循环次数因像素而异且无法展开；请指定 mip 层级</translation></message>
<message><source>this needs neighbouring pixels, but the loop's rounds vary by pixel, so it must be unrolled, which fails if it is long</source><translation>此处需要相邻像素，但循环次数因像素而异，因此必须展开，循环太长时会失败</translation></message>
<message><source>the loop is here</source><translation>循环在此处</translation></message>
<message><source>a part of a '{}' can be set only by an index that is known when compiling; use an array</source><translation>为“{}”的一部分赋值时，索引必须在编译时就能确定；请改用数组</translation></message>
<message><source>an element of this array can be set only by an index that is known when compiling; use a local array</source><translation>为此数组的元素赋值时，索引必须在编译时就能确定；请改用局部数组</translation></message>
<message><source>a switch must end with a case that has a 'break'</source><translation>switch 必须以带有“break”的 case 结尾</translation></message>
<message><source>Add 'break;'</source><translation>添加“break;”</translation></message>
<message><source>a case that has statements must end with 'break' or 'return', even the last</source><translation>含有语句的 case 必须以“break”或“return”结尾，最后一个也不例外</translation></message>
<message><source>'continue' cannot stand inside a switch</source><translation>“continue”不能出现在 switch 中</translation></message>
<message><source>an index must be one number, but this is a '{}'</source><translation>索引必须是单个数，但这是“{}”</translation></message>
<message><source>this must be one value, but is a '{}'; pick a component, or use any() or all()</source><translation>此处必须是单个值，但它是“{}”；请选取一个分量，或使用 any() 或 all()</translation></message>
<message><source>implicit truncation: this '{}' is cut down to '{}'</source><translation>隐式截断：此“{}”被截断为“{}”</translation></message>
<message><source>'?:' cannot choose a struct or an array; use 'if'</source><translation>“?:”不能选择结构体或数组；请使用“if”</translation></message>
<message><source>the condition of '?:' must be one value, or have as many components as the result</source><translation>“?:”的条件必须是单个值，或与结果的分量数相同</translation></message>
<message><source>this int is compared with a uint, so a negative value counts as a huge one</source><translation>此 int 与 uint 比较，负值会被当作极大的值</translation></message>
<message><source>implicit truncation: with a 'float3', a part of this '{}' is ignored; add a w of 1 for a position, or 0 for a direction</source><translation>隐式截断：与“float3”相乘时，此“{}”的一部分会被忽略；位置请补上 w = 1，方向请补上 w = 0</translation></message>
<message><source>this can be negative, and pow() of a negative number is NaN</source><translation>此值可能为负，而负数的 pow() 是 NaN</translation></message>
<message><source>Start '{}' at zero</source><translation>将“{}”初始化为零</translation></message>
<message><source>Return zero at the end</source><translation>在末尾返回零</translation></message>
<message><source>Read mip level 0</source><translation>读取 mip 层级 0</translation></message>
<message><source>Rename to '{}'</source><translation>重命名为“{}”</translation></message>
<message><source>#else takes no condition, so this does not count; use #elif</source><translation>#else 不带条件，因此这部分无效；请使用 #elif</translation></message>
<message><source>only the first name counts here; to test several, write '#if defined(A) || defined(B)'</source><translation>此处只有第一个名称有效；若要检测多个，请写成“#if defined(A) || defined(B)”</translation></message>
<message><source>a whole number that starts with 0 is octal, and has no 8 or 9</source><translation>以 0 开头的整数是八进制数，不能含有 8 或 9</translation></message>
<message><source>'{}' takes one number, but is given a '{}'; pick a component, or cast</source><translation>“{}”只接受一个数，但传入的是“{}”；请选取一个分量，或使用强制转换</translation></message>
<message><source>an assignment after the ':' of '?:' needs brackets</source><translation>“?:”中“:”之后的赋值需要加括号</translation></message>
<message><source>'{}' takes a SamplerState, not a '{}'</source><translation>“{}”需要 SamplerState，而不是“{}”</translation></message>
<message><source>Find References</source><translation>查找引用</translation></message>
<message><source>Rename…</source><translation>重命名…</translation></message>
<message><source>Format the Code</source><translation>格式化代码</translation></message>
<message><source>Find in Files…</source><translation>在文件中查找…</translation></message>
<message><source>Next Search Result</source><translation>下一个搜索结果</translation></message>
<message><source>Previous Search Result</source><translation>上一个搜索结果</translation></message>
<message><source>Put the caret on a name in the code first.</source><translation>请先将光标放在代码中的名称上。</translation></message>
<message><source>Only your own shaders and includes can be formatted.</source><translation>只能格式化你自己的着色器和包含文件。</translation></message>
<message><source>It is formatted already.</source><translation>格式已经整齐，无需更改。</translation></message>
<message><source>%1.</source><translation>%1。</translation></message>
<message><source>Places: %1, in %2.</source><translation>共 %1 处，位于 %2。</translation></message>
<message><source>Places: %1, in %2 files.</source><translation>共 %1 处，位于 %2 个文件中。</translation></message>
<message><source>New name for %1</source><translation>%1 的新名称</translation></message>
<message><source>Rename</source><translation>重命名</translation></message>
<message><source>New name</source><translation>新名称</translation></message>
<message><source>Also renamed: %1</source><translation>同时重命名：%1</translation></message>
<message><source>Update %1, which uses it</source><translation>更新用到它的 %1</translation></message>
<message><source>Update the %1 materials and scenes that use it</source><translation>更新用到它的 %1 个材质和场景</translation></message>
<message><source>Renamed %1 to %2.</source><translation>已将 %1 重命名为 %2。</translation></message>
<message><source>Left as it is, since it has changed: %1.</source><translation>以下文件已有改动，因此保持原样：%1。</translation></message>
<message><source>This rename also changed %1. Undo the later edits there first.</source><translation>这次重命名也修改了 %1。请先撤销该文件中之后的编辑。</translation></message>
<message><source>the file is read-only</source><translation>文件是只读的</translation></message>
<message><source>the file {} is read-only, so it cannot be saved</source><translation>文件 {} 是只读的，无法保存</translation></message>
<message><source>the old name stays in {}: {}</source><translation>{} 中仍是旧名称：{}</translation></message>
<message><source>A rename has changed %1 too. It is saved with the code.</source><translation>重命名也修改了 %1，它会随代码一起保存。</translation></message>
<message><source>A rename has changed %1 other files too. They are saved with the code.</source><translation>重命名还修改了另外 %1 个文件，它们会随代码一起保存。</translation></message>
<message><source>Choose a file</source><translation>选择文件</translation></message>
<message><source>%1 more</source><translation>另外 %1 个文件</translation></message>
<message><source>a shader's set-up</source><translation>着色器的预览布置</translation></message>
<message><source>Search results</source><translation>搜索结果</translation></message>
<message><source>Sheen's library</source><translation>Sheen 的库</translation></message>
<message><source>Stop the search</source><translation>停止搜索</translation></message>
<message><source>Find in files</source><translation>在文件中查找</translation></message>
<message><source>Where to search</source><translation>搜索范围</translation></message>
<message><source>Folder and includes</source><translation>文件夹和包含文件</translation></message>
<message><source>This is no regular expression: %1.</source><translation>这不是有效的正则表达式：%1。</translation></message>
<message><source>Open a shader first.</source><translation>请先打开一个着色器。</translation></message>
<message><source>Nothing was found.</source><translation>未找到任何结果。</translation></message>
<message><source>Matches: %1. Files: %2.</source><translation>%1 处匹配，位于 %2 个文件中。</translation></message>
<message><source>References to %1: %2. Files: %3.</source><translation>%1 有 %2 处引用，位于 %3 个文件中。</translation></message>
<message><source>Only the first %1 are listed.</source><translation>只列出前 %1 个。</translation></message>
<message><source>The search was stopped.</source><translation>搜索已停止。</translation></message>
<message><source>there is no name here that the code declares</source><translation>这里没有代码所声明的名称</translation></message>
<message><source>'{}' is not declared in this code</source><translation>“{}”不是在这份代码中声明的</translation></message>
<message><source>the rename was cancelled</source><translation>重命名已取消</translation></message>
<message><source>the keyword '{}' is made from the name of the property '{}', so rename that</source><translation>关键字“{}”由属性“{}”的名称生成，请重命名该属性</translation></message>
<message><source>the name '{}' is put together from '{}' here, so rename that</source><translation>名称“{}”在此处由“{}”拼接而成，请重命名后者</translation></message>
<message><source>Unity has a use of its own for the name '{}'</source><translation>名称“{}”在 Unity 中另有用途</translation></message>
<message><source>'{}' already means something else, at line {} of {}</source><translation>“{}”已另有含义，见第 {} 行（{}）</translation></message>
<message><source>this name would break the shader: {}</source><translation>这个名称会使着色器出错：{}</translation></message>
<message><source>'{}' is in code that is generated from a graph</source><translation>“{}”位于由 Shader Graph 生成的代码中</translation></message>
<message><source>'{}' is declared in {}, which is part of Sheen's library</source><translation>“{}”声明于 {}，该文件属于 Sheen 的库</translation></message>
<message><source>{}, which is part of Sheen's library, needs the name '{}'</source><translation>{} 属于 Sheen 的库，它需要“{}”这个名称</translation></message>
<message><source>'{}' is also in the read-only package '{}'</source><translation>“{}”也出现在只读的包“{}”中</translation></message>
<message><source>an image effect gets its picture under the name '{}'</source><translation>屏幕特效通过名称“{}”获取画面</translation></message>
<message><source>Unity knows '{}' by its name</source><translation>Unity 靠名称识别“{}”</translation></message>
<message><source>'{}' is not a name: use the letters A to Z, digits and '_', and do not start with a digit</source><translation>“{}”不是有效的名称：请使用字母 A 到 Z、数字和“_”，且不要以数字开头</translation></message>
<message><source>'{}' is a reserved word</source><translation>“{}”是保留字</translation></message>
<message><source>'{}' is the name of a built-in function</source><translation>“{}”是内置函数的名称</translation></message>
<message><source>this program is too large to be followed under every #if</source><translation>此程序太大，无法追踪每个 #if 分支</translation></message>
<message><source>the Fallback draws this shader's shadows, and still reads '{}'</source><translation>此着色器的阴影由 Fallback 绘制，而它仍会读取“{}”</translation></message>
<message><source>the custom inspector '{}' may still look for '{}'</source><translation>自定义检视面板“{}”可能仍会查找“{}”</translation></message>
<message><source>scripts and animations that name '{}' are not changed</source><translation>用到“{}”的脚本和动画不会被修改</translation></message>
<message><source>scripts and unrelated shaders that name '{}' are not changed</source><translation>用到“{}”的脚本和无关的着色器不会被修改</translation></message>
<message><source>this material is in Unity's binary format</source><translation>此材质是 Unity 的二进制格式</translation></message>
<message><source>Cost</source><translation>开销</translation></message>
<message><source>Show Cost</source><translation>显示开销</translation></message>
<message><source>%1 of %2</source><translation>%1 / %2</translation></message>
<message><source>Open a shader to see what each of its passes costs.</source><translation>打开一个着色器，即可查看每个 Pass 的开销。</translation></message>
<message><source>Passes</source><translation>Pass 列表</translation></message>
<message><source>This shader has no pass to count.</source><translation>此着色器没有可统计的 Pass。</translation></message>
<message><source>Counting…</source><translation>正在统计…</translation></message>
<message><source>This frame does not draw the pass.</source><translation>这一帧没有绘制此 Pass。</translation></message>
<message><source>Draws in this frame: %1. The time is the GPU's for them all.</source><translation>这一帧绘制了 %1 次。时间是 GPU 完成这些绘制的总用时。</translation></message>
<message><source>Operations and reads are for one pixel.</source><translation>运算和读取次数按一个像素计。</translation></message>
<message><source>not drawn</source><translation>未绘制</translation></message>
<message><source>Not counted</source><translation>未统计</translation></message>
<message><source>out of date</source><translation>已过时</translation></message>
<message><source>1 op</source><translation>1 次运算</translation></message>
<message><source>%1 ops</source><translation>%1 次运算</translation></message>
<message><source>1 read</source><translation>1 次读取</translation></message>
<message><source>%1 reads</source><translation>%1 次读取</translation></message>
<message><source>1 variant</source><translation>1 个变体</translation></message>
<message><source>%1 variants</source><translation>%1 个变体</translation></message>
<message><source>Vertex</source><translation>顶点</translation></message>
<message><source>Hull</source><translation>外壳</translation></message>
<message><source>Domain</source><translation>域</translation></message>
<message><source>Geometry</source><translation>几何</translation></message>
<message><source>Fragment</source><translation>片元</translation></message>
<message><source>%1: %2, about %3% of the stage</source><translation>%1：%2，约占该阶段的 %3%</translation></message>
<message><source>A loop of unknown length is counted as one turn.</source><translation>次数未知的循环按一次计。</translation></message>
<message><source>This variant has errors, so its work cannot be counted.</source><translation>此变体有错误，无法统计工作量。</translation></message>
<message><source>Only Cg and HLSL are counted, and this pass is written in GLSL.</source><translation>只能统计 Cg 和 HLSL，而此 Pass 是用 GLSL 写的。</translation></message>
<message><source>This pass is too large to count.</source><translation>此 Pass 太大，无法统计。</translation></message>
<message><source>Not all of these can be on together.</source><translation>这些关键字并非都能同时开启。</translation></message>
<message><source>shader_feature: a build has only those that materials use.</source><translation>shader_feature：构建时只包含材质用到的变体。</translation></message>
<message><source>multi_compile: a build has them all.</source><translation>multi_compile：构建时包含全部变体。</translation></message>
<message><source>Kinds of lighting</source><translation>光照组合</translation></message>
<message><source>Interpolators</source><translation>插值器</translation></message>
<message><source>Samplers</source><translation>采样器</translation></message>
<message><source>Stages</source><translation>阶段</translation></message>
<message><source>Dearest lines</source><translation>开销最大的行</translation></message>
<message><source>Keyword sets</source><translation>关键字组</translation></message>
<message><source>The vectors of four that go to the fragment stage, with smaller values packed together</source><translation>传给片元阶段的四维向量个数，较小的值会打包在一起</translation></message>
<message><source>Those that are really used, in the stage that has the most</source><translation>实际用到的采样器，取用得最多的阶段</translation></message>
<message><source>Operations and reads are estimated from the code. Times are measured.</source><translation>运算和读取次数是根据代码估算的，时间是实测的。</translation></message>
<message><source>Work for each vertex or pixel</source><translation>每个顶点或像素的工作量</translation></message>
<message><source>Limits of target %1</source><translation>target %1 的上限</translation></message>
<message><source>Operations on single numbers, and reads of textures and buffers</source><translation>对单个数的运算，以及对纹理和缓冲的读取</translation></message>
<message><source>Loop of unknown length</source><translation>次数未知的循环</translation></message>
<message><source>Dearest lines: %1</source><translation>开销最大的行：%1</translation></message>
<message><source>%1 more sets</source><translation>另有 %1 组</translation></message>
<message><source>A build has up to %1 for each material.</source><translation>构建时每个材质最多有 %1 个。</translation></message>
<message><source>Counted with no keywords.</source><translation>统计时没有开启关键字。</translation></message>
<message><source>Counted with %1.</source><translation>统计时开启了 %1。</translation></message>
<message><source>Pass %1</source><translation>Pass %1</translation></message>
<message><source>(write INTERNAL_DATA in that struct)</source><translation>（请在该结构体中写上 INTERNAL_DATA）</translation></message>
<message><source>Unity does not know '{}' after '#pragma {}'</source><translation>Unity 不认识“#pragma {1}”之后的“{0}”</translation></message>
<message><source>this line already names the keyword '{}'</source><translation>这一行已经列出了关键字“{}”</translation></message>
<message><source>'{}' needs at least one member, such as 'float3 worldPos;'</source><translation>“{}”至少需要一个成员，例如“float3 worldPos;”</translation></message>
<message><source>with tessellation, the vertex function cannot fill in '{}'</source><translation>使用曲面细分时，顶点函数不能为“{}”赋值</translation></message>
<message><source>'{0}' takes a UnityGI, so it needs a function '{0}_GI' to fill that in</source><translation>“{0}”接受 UnityGI，因此需要函数“{0}_GI”来为其赋值</translation></message>
<message><source>'{}' lacks '{}', which the code that Unity generates may need</source><translation>“{}”缺少“{}”，Unity 生成的代码可能需要它</translation></message>
<message><source>it reads a surface shader as Direct3D 9's HLSL, which lacks this type; put '{}' and its uses under '#ifndef SHADER_TARGET_SURFACE_ANALYSIS_MOJOSHADER'</source><translation>它按 Direct3D 9 的 HLSL 解析表面着色器，其中没有此类型；请把“{}”及用到它的代码放在“#ifndef SHADER_TARGET_SURFACE_ANALYSIS_MOJOSHADER”之下</translation></message>
<message><source>the {} pass would take {} interpolators, and target {} allows {}</source><translation>{} Pass 需要 {} 个插值器，而 target {} 只允许 {} 个</translation></message>
<message><source>the surface function sets the Normal, so '{}' needs INTERNAL_DATA in its struct</source><translation>表面函数设置了 Normal，因此“{}”所在的结构体需要 INTERNAL_DATA</translation></message>
<message><source>Add INTERNAL_DATA</source><translation>添加 INTERNAL_DATA</translation></message>
<message><source>'{}' is filled from a float{}, so it cannot be a {}</source><translation>“{}”的值来自 float{}，因此不能是 {}</translation></message>
<message><source>'{}' is filled from '{}', which the struct '{}' lacks</source><translation>“{}”的值来自“{}”，但结构体“{}”没有该成员</translation></message>
<message><source>nothing gives '{}' a value: Unity does not know the name, and no vertex function fills it in</source><translation>“{}”得不到值：Unity 不认识这个名称，也没有顶点函数为它赋值</translation></message>
<message><source>Add ': {}'</source><translation>添加“: {}”</translation></message>
<message><source>it declares '{}' itself, because of '{}'</source><translation>由于“{1}”，它会自行声明“{0}”</translation></message>
<message><source>Unity does not draw this pass, because it knows no LightMode '{}'</source><translation>Unity 不会绘制此 Pass，因为它不认识 LightMode“{}”</translation></message>
<message><source>no pass of this shader is drawn on the built-in pipeline, whose cameras do not show the LightMode '{}'</source><translation>在内置管线中此着色器没有任何 Pass 会被绘制，因为其相机不显示 LightMode“{}”</translation></message>
<message><source>no pass of this shader is drawn under URP, whose cameras do not show the LightMode '{}'</source><translation>在 URP 中此着色器没有任何 Pass 会被绘制，因为其相机不显示 LightMode“{}”</translation></message>
<message><source>no pass of this shader is drawn under URP, unless a renderer feature draws the LightMode '{}'</source><translation>在 URP 中此着色器没有任何 Pass 会被绘制，除非有渲染器功能绘制 LightMode“{}”</translation></message>
<message><source>this shader draws nothing, because it has neither a pass nor a Fallback</source><translation>此着色器既没有 Pass 也没有 Fallback，因此什么也不会绘制</translation></message>
<message><source>Unity may fail to read this: keep an attribute to English letters, digits, spaces, points and underscores</source><translation>Unity 可能无法读取此处：方括号内请只使用英文字母、数字、空格、句点和下划线</translation></message>
<message><source>Unity may fail to read this: the default of '{}' should be one number</source><translation>Unity 可能无法读取此处：“{}”的默认值应是一个数</translation></message>
<message><source>Unity may fail to read this: the default of '{}' should be like (1, 1, 1, 1)</source><translation>Unity 可能无法读取此处：“{}”的默认值应形如 (1, 1, 1, 1)</translation></message>
<message><source>the result of '{}' has no semantic to say what it is</source><translation>“{}”的返回值没有说明其用途的语义</translation></message>
<message><source>'{}' goes into or out of a stage, so it needs a semantic</source><translation>“{}”是阶段的输入或输出，因此需要语义</translation></message>
<message><source>{} and {} are the same value to Direct3D, so '{}' repeats '{}'</source><translation>对 Direct3D 而言 {} 与 {} 是同一个值，因此“{}”与“{}”重复</translation></message>
<message><source>'{}' and '{}' overlap, as a {} takes {} numbers from {} on</source><translation>“{0}”与“{1}”重叠，因为 {2} 会从 {4} 起占用 {3} 个编号</translation></message>
<message><source>'{}' already has the semantic {}</source><translation>“{}”已经使用了语义 {}</translation></message>
<message><source>'{}' gets the same data as '{}', because both are {}</source><translation>“{}”与“{}”得到的数据相同，因为两者都是 {}</translation></message>
<message><source>under the keyword {} this macro takes TEXCOORD{}, which '{}' has too</source><translation>开启关键字 {} 时，此宏会占用 TEXCOORD{}，而“{}”也在使用它</translation></message>
<message><source>'{}' must be named after a texture, as sampler_MainTex is, or after a filter and a wrap mode, as sampler_linear_repeat is</source><translation>“{}”必须以纹理命名（如 sampler_MainTex），或以过滤模式和环绕模式命名（如 sampler_linear_repeat）</translation></message>
<message><source>'{}' takes its settings from '{}', which is dropped because {} does not use it</source><translation>“{}”的设置来自“{}”，但{}没有用到该纹理，它会被剔除</translation></message>
<message><source>{} uses {} samplers, and Direct3D has {}; declare textures as Texture2D, and let them share a SamplerState</source><translation>{}使用了 {} 个采样器，而 Direct3D 只有 {} 个；请把纹理声明为 Texture2D，并让它们共用一个 SamplerState</translation></message>
<message><source>with URP's own, {} uses about {} samplers, and Direct3D has {}; let textures share a sampler</source><translation>算上 URP 自己的，{}大约使用了 {} 个采样器，而 Direct3D 只有 {} 个；请让纹理共用采样器</translation></message>
<message><source>names that start with SV_ are Direct3D's, and it has no {}</source><translation>以 SV_ 开头的名称属于 Direct3D，而其中没有 {}</translation></message>
<message><source>{} cannot be an input of {}</source><translation>{} 不能作为{}的输入</translation></message>
<message><source>{} cannot be an output of {}</source><translation>{} 不能作为{}的输出</translation></message>
<message><source>'{}' must be a {} to be {}, and it is a {}</source><translation>“{0}”必须是 {1} 才能用作 {2}，但它是 {3}</translation></message>
<message><source>a mesh has no {}, only POSITION, NORMAL, TANGENT, COLOR and TEXCOORD0 to 7</source><translation>网格没有 {}，只有 POSITION、NORMAL、TANGENT、COLOR 和 TEXCOORD0 至 7</translation></message>
<message><source>'{}' must come after the interpolated inputs, but '{}' follows it</source><translation>“{}”必须排在经过插值的输入之后，但它后面还有“{}”</translation></message>
<message><source>on Direct3D '{}' gets another value than {}, because inputs go by their order there; list them as {} outputs them, and leave none out</source><translation>在 Direct3D 上“{}”得到的不是 {} 的值，因为那里按顺序对应输入；请按{}输出的顺序列出，且不要遗漏</translation></message>
<message><source>on Direct3D '{}' does not get its value, because it is a {} and {} outputs a {}</source><translation>在 Direct3D 上“{}”得不到正确的值，因为它是 {}，而{}输出的是 {}</translation></message>
<message><source>the vertex stage</source><translation>顶点阶段</translation></message>
<message><source>the hull stage</source><translation>外壳阶段</translation></message>
<message><source>the domain stage</source><translation>域阶段</translation></message>
<message><source>the geometry stage</source><translation>几何阶段</translation></message>
<message><source>the fragment stage</source><translation>片元阶段</translation></message>
<message><source>the kernel</source><translation>内核</translation></message>
<message><source>{} outputs {} vectors, and at target {} Direct3D allows {}</source><translation>{}输出了 {} 个向量，而在 target {} 下 Direct3D 只允许 {} 个</translation></message>
<message><source>this takes {} interpolators, and target {} promises only {}, so it can fail on older phones</source><translation>这需要 {} 个插值器，而 target {} 只保证 {} 个，因此在较旧的手机上可能失败</translation></message>
<message><source>a geometry function may output {} numbers, which is {} vertices of {} each</source><translation>几何函数最多可输出 {} 个数，即 {} 个顶点、每个 {} 个数</translation></message>
<message><source>on Direct3D it needs '#pragma target {}', and the target is {}</source><translation>在 Direct3D 上它需要“#pragma target {}”，而当前 target 是 {}</translation></message>
<message><source>Set '#pragma target {}'</source><translation>设置“#pragma target {}”</translation></message>
<message><source>Library and generated code</source><translation>库代码和生成的代码</translation></message>
<message><source>calls are nested deeper than the limit of {}</source><translation>函数调用的嵌套深度超过了 {} 的上限</translation></message>
</context>
</TS>
