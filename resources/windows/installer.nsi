; Installs for the current user, so it needs no administrator. `package` defines VERSION, STAGE and ICON.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define EDITOR "$INSTDIR\sheen-editor.exe"
!define CLASSES "Software\Classes"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sheen"

Name "Sheen ${VERSION}"
BrandingText " "
OutFile "${STAGE}/../sheen-installer.exe"
InstallDir "$LOCALAPPDATA\Programs\Sheen"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!macro Text NAME ENGLISH CHINESE
    LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
    LangString ${NAME} ${LANG_SIMPCHINESE} "${CHINESE}"
!macroend
!insertmacro Text associations "Open shaders, materials and scenes with Sheen" "用 Sheen 打开着色器、材质和场景"
!insertmacro Text desktop "Desktop shortcut" "桌面快捷方式"
!insertmacro Text shader "ShaderLab shader" "ShaderLab 着色器"
!insertmacro Text shadergraph "Shader Graph" "Shader Graph"
!insertmacro Text sheenmat "Sheen material" "Sheen 材质"
!insertmacro Text mat "Unity material" "Unity 材质"
!insertmacro Text unity "Unity scene" "Unity 场景"
!insertmacro Text prefab "Unity prefab" "Unity 预制件"
!insertmacro Text unitypackage "Unity package" "Unity 资源包"

!macro ForEachType ACTION
    !insertmacro ${ACTION} shader
    !insertmacro ${ACTION} shadergraph
    !insertmacro ${ACTION} sheenmat
    !insertmacro ${ACTION} mat
    !insertmacro ${ACTION} unity
    !insertmacro ${ACTION} prefab
    !insertmacro ${ACTION} unitypackage
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

; Sheen joins the "Open with" list, and takes the double click only where no program has it.
!macro Associate TYPE
    WriteRegStr HKCU "${CLASSES}\Sheen.${TYPE}" "" "$(${TYPE})"
    WriteRegStr HKCU "${CLASSES}\Sheen.${TYPE}\DefaultIcon" "" '"${EDITOR}",0'
    WriteRegStr HKCU "${CLASSES}\Sheen.${TYPE}\shell\open\command" "" '"${EDITOR}" "%1"'
    WriteRegStr HKCU "${CLASSES}\.${TYPE}\OpenWithProgids" "Sheen.${TYPE}" ""
    ReadRegStr $0 HKCU "${CLASSES}\.${TYPE}" ""
    ReadRegStr $1 HKLM "${CLASSES}\.${TYPE}" ""
    ${If} "$0$1" == ""
        WriteRegStr HKCU "${CLASSES}\.${TYPE}" "" "Sheen.${TYPE}"
    ${EndIf}
!macroend

!macro Dissociate TYPE
    ReadRegStr $0 HKCU "${CLASSES}\.${TYPE}" ""
    ${If} $0 == "Sheen.${TYPE}"
        DeleteRegValue HKCU "${CLASSES}\.${TYPE}" ""
    ${EndIf}
    DeleteRegValue HKCU "${CLASSES}\.${TYPE}\OpenWithProgids" "Sheen.${TYPE}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${TYPE}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${TYPE}"
    DeleteRegKey HKCU "${CLASSES}\Sheen.${TYPE}"
!macroend

Section "Sheen"
    SectionIn RO
    SetOutPath "$INSTDIR"
    File /r "${STAGE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Sheen.lnk" "${EDITOR}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Sheen"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${EDITOR}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Sheen project"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section "$(associations)"
    !insertmacro ForEachType Associate
SectionEnd

Section /o "$(desktop)"
    CreateShortcut "$DESKTOP\Sheen.lnk" "${EDITOR}"
SectionEnd

; Settings and recovery copies stay.
Section "Uninstall"
    !insertmacro ForEachType Dissociate
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    Delete "$SMPROGRAMS\Sheen.lnk"
    Delete "$DESKTOP\Sheen.lnk"
    !include "${STAGE}/../installed_files.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
SectionEnd
