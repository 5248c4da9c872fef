; Installs for one user. It has only Windows' own dialogs and controls, which every screen reader can read.
; scripts/build-installer defines STAGE, the folder of all that is installed, and WORDS, VERSION and OUTPUT.
; Options: /S is silent and starts nothing, /LANG=ar picks the language, and /D=FOLDER, last, the folder.

Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
XPStyle on
AutoCloseWindow true
ShowInstDetails nevershow
ShowUninstDetails nevershow
AllowSkipFiles off
BrandingText " "

!include FileFunc.nsh
!include LogicLib.nsh
!include "${WORDS}"

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\voicegame"
; The only folders that are ever wiped have names that no other program uses.
!define RUNTIME "$INSTDIR\voicegame-runtime"
!define LICENCES "$INSTDIR\voicegame-licences"
!define DATA "$LOCALAPPDATA\voicegame"
!define MENU "$SMPROGRAMS\voicegame"

Name "$(installer-title)"
; NSIS's own Arabic titles run their words together.
Caption "$(installer-title)"
UninstallCaption "$(installer-title)"
SubCaption 2 " "
SubCaption 3 " "
SubCaption 4 " "
UninstallSubCaption 1 " "
UninstallSubCaption 2 " "
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\voicegame"
InstallDirRegKey HKCU "${KEY}" InstallLocation
DirText "$(installer-folder)"
FileErrorText "$(installer-failed)" "$(installer-failed)"

Page directory
Page instfiles
UninstPage instfiles

!macro Shortcut FILE ARGUMENTS
    CreateShortcut "${FILE}.lnk" "${RUNTIME}\python.exe" "-m voicegame_launcher ${ARGUMENTS}"
!macroend

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "${RUNTIME}\python.exe"
        ClearErrors
        FileOpen $0 "${RUNTIME}\python.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(installer-running)" /SD IDCANCEL IDRETRY +3
        SetErrorLevel 2
        Quit
    ${Loop}
!macroend

; An older version's files would be imported beside the new ones. Its shortcuts may be in another language.
!macro RemoveProgram
    RMDir /r "${RUNTIME}"
    RMDir /r "${LICENCES}"
    RMDir /r "${MENU}"
    ReadRegStr $0 HKCU "${KEY}" DesktopShortcut
    ${If} $0 != ""
        Delete "$0"
    ${EndIf}
!macroend

!macro RecallLanguage
    ReadRegStr $0 HKCU "${KEY}" InstallerLanguage
    ${If} $0 != ""
        StrCpy $LANGUAGE $0
    ${EndIf}
!macroend

Function .onInit
    !insertmacro RecallLanguage
    ${GetParameters} $0
    ${GetOptions} $0 "/LANG=" $1
    !insertmacro UseLanguage $1
    ${IfNot} ${Silent}
    ${AndIf} $1 == ""
        !insertmacro AskLanguage
        Pop $LANGUAGE
        ${If} $LANGUAGE == "cancel"
            Abort
        ${EndIf}
    ${EndIf}
FunctionEnd

Section
    SetDetailsPrint none ; A screen reader would read out thousands of file names.
    !insertmacro WaitUntilClosed
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    ClearErrors
    File /r "${STAGE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ${If} ${Errors}
        MessageBox MB_OK|MB_ICONSTOP "$(installer-failed)" /SD IDOK
        Abort
    ${EndIf}

    CreateDirectory "${MENU}"
    !insertmacro Shortcut "${MENU}\$(shortcut-game)" ""
    !insertmacro Shortcut "${MENU}\$(shortcut-hands-free)" "--listen hands-free"
    !insertmacro Shortcut "${MENU}\$(shortcut-check)" "check"
    !insertmacro Shortcut "$DESKTOP\$(shortcut-game)" ""

    WriteRegStr HKCU "${KEY}" DisplayName "$(installer-title)"
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${KEY}" InstallerLanguage $LANGUAGE
    WriteRegStr HKCU "${KEY}" DesktopShortcut "$DESKTOP\$(shortcut-game).lnk"
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Function .onInstSuccess
    ${IfNot} ${Silent}
        ExecShell "" "${MENU}\$(shortcut-game).lnk"
    ${EndIf}
FunctionEnd

Function un.onInit
    !insertmacro RecallLanguage
FunctionEnd

Section Uninstall
    SetDetailsPrint none
    SetAutoClose true
    MessageBox MB_YESNO|MB_ICONQUESTION "$(installer-remove)" /SD IDYES IDYES +2
    Quit
    !insertmacro WaitUntilClosed
    !insertmacro RemoveProgram
    Delete "$INSTDIR\voicegame.cmd"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${KEY}"
    ${If} ${FileExists} "${DATA}\*"
        MessageBox MB_YESNO|MB_ICONQUESTION|MB_DEFBUTTON2 "$(installer-remove-data)" /SD IDNO IDNO +2
        RMDir /r "${DATA}"
    ${EndIf}
SectionEnd
