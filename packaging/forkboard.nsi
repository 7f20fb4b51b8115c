; The Windows installer. It installs for one user, so it needs no administrator.
; makensis -DVERSION=0.1.0 -DFILES=<folder to install> -DOUT=<installer> packaging/forkboard.nsi

Unicode true
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Forkboard"
!define CLASSES "Software\Classes"

Name Forkboard
OutFile "${OUT}"
RequestExecutionLevel user
InstallDir "$LOCALAPPDATA\Programs\Forkboard"
SetCompressor /SOLID lzma
ManifestDPIAware true

!define MUI_ICON "..\assets\icon.ico"
!define MUI_UNICON "..\assets\icon.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\forkboard.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The installer speaks the system's language, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Russian

Section
    SetOutPath "$INSTDIR"
    File /r "${FILES}\*.*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Forkboard.lnk" "$INSTDIR\forkboard.exe"

    ; It joins "Open with", and takes no kind of file from another program.
    WriteRegStr HKCU "${CLASSES}\Forkboard.Lesson\shell\open\command" "" '"$INSTDIR\forkboard.exe" "%1"'
    WriteRegStr HKCU "${CLASSES}\.ron\OpenWithProgids" "Forkboard.Lesson" ""
    WriteRegStr HKCU "${CLASSES}\.pgn\OpenWithProgids" "Forkboard.Lesson" ""

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Forkboard
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\forkboard.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Lessons, records and settings are kept elsewhere, and stay.
Section Uninstall
    Delete "$SMPROGRAMS\Forkboard.lnk"
    Delete "$INSTDIR\forkboard.exe"
    Delete "$INSTDIR\forkboard-cli.exe"
    Delete "$INSTDIR\README.md"
    Delete "$INSTDIR\LICENSE"
    Delete "$INSTDIR\licences.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir /r "$INSTDIR\docs"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${CLASSES}\Forkboard.Lesson"
    DeleteRegValue HKCU "${CLASSES}\.ron\OpenWithProgids" "Forkboard.Lesson"
    DeleteRegValue HKCU "${CLASSES}\.pgn\OpenWithProgids" "Forkboard.Lesson"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
