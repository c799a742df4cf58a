@echo off
rem Runs an unpacked nimscope. The JVM's options are those of lib\java.sh, which gives the reasons.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME (if not exist "%JAVA%" goto missing) else (where /q java || goto missing)

rem Only Java 17 and newer have this option, so an older one fails here.
"%JAVA%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1 || goto old

set "COLLECTOR=-XX:+UseSerialGC -XX:NewRatio=15 -XX:PretenureSizeThreshold=128k"
set | findstr /i /b "JAVA_TOOL_OPTIONS= JDK_JAVA_OPTIONS= _JAVA_OPTIONS= NIMSCOPE_OPTS=" | findstr /r "XX:+Use[A-Za-z0-9]*GC" >nul && set "COLLECTOR="
set "LENIENT=-XX:+IgnoreUnrecognizedVMOptions"
if defined NIMSCOPE_OPTS set "LENIENT="

"%JAVA%" %LENIENT% %COLLECTOR% -XX:+DisplayVMOutputToStderr -Xlog:all=off:stdout -Xlog:all=warning:stderr ^
  -XX:MaxRAMPercentage=85 -XX:-UsePerfData -XX:FreqInlineSize=150 -XX:InlineSmallCode=800 -XX:MaxRecursiveInlineLevel=0 ^
  %NIMSCOPE_OPTS% -jar "%~dp0..\lib\nimscope.jar" %*
exit /b %ERRORLEVEL%

:old
echo nimscope: this Java is too old, or does not start; install JDK 17 or newer, or point JAVA_HOME at one 1>&2
exit /b 2

:missing
echo nimscope: no Java was found; install JDK 17 or newer, or point JAVA_HOME at one 1>&2
exit /b 2
