@rem Opens the studio, on the file that is dropped here if there is one.
@"%~dp0celdye.exe" view %* || pause
