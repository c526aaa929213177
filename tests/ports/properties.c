// Prints what Windows reads in an executable. properties FILE gives its version and texts, and
// properties FILE SIDE the pixels of its icon at that size, as RRGGBBAA.
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

static void print_text(void *block, const WORD *language, const wchar_t *name) {
    wchar_t key[128], *value;
    char text[2048] = "";
    UINT size;
    swprintf(key, ARRAYSIZE(key), L"\\StringFileInfo\\%04X%04X\\%ls", language[0], language[1],
             name);
    if (VerQueryValueW(block, key, (void **)&value, &size)) {
        WideCharToMultiByte(CP_UTF8, 0, value, -1, text, sizeof text, NULL, NULL);
    }
    puts(text);
}

static int print_version(const wchar_t *file) {
    static char block[1 << 16];
    VS_FIXEDFILEINFO *fixed;
    WORD *language;
    UINT size;
    if (!GetFileVersionInfoW(file, 0, sizeof block, block) ||
        !VerQueryValueW(block, L"\\", (void **)&fixed, &size) ||
        !VerQueryValueW(block, L"\\VarFileInfo\\Translation", (void **)&language, &size)) {
        return 1;
    }
    printf("%d.%d.%d.%d\n", HIWORD(fixed->dwFileVersionMS), LOWORD(fixed->dwFileVersionMS),
           HIWORD(fixed->dwFileVersionLS), LOWORD(fixed->dwFileVersionLS));
    print_text(block, language, L"ProductVersion");
    print_text(block, language, L"FileDescription");
    print_text(block, language, L"OriginalFilename");
    return 0;
}

static int print_icon(const wchar_t *file, int side) {
    static RGBQUAD pixels[256 * 256];
    HMODULE program = LoadLibraryExW(file, NULL, LOAD_LIBRARY_AS_DATAFILE);
    HICON icon =
        program ? LoadImageW(program, MAKEINTRESOURCEW(1), IMAGE_ICON, side, side, 0) : NULL;
    ICONINFO parts;
    BITMAPINFO format = {{sizeof format.bmiHeader, side, -side, 1, 32, BI_RGB}};
    if (!icon || !GetIconInfo(icon, &parts) ||
        !GetDIBits(CreateCompatibleDC(NULL), parts.hbmColor, 0, side, pixels, &format,
                   DIB_RGB_COLORS)) {
        return 1;
    }
    for (RGBQUAD *pixel = pixels; pixel < pixels + side * side; pixel++) {
        printf("%02x%02x%02x%02x\n", pixel->rgbRed, pixel->rgbGreen, pixel->rgbBlue,
               pixel->rgbReserved);
    }
    return 0;
}

int wmain(int count, wchar_t **arguments) {
    if (count == 2) return print_version(arguments[1]);
    return count == 3 ? print_icon(arguments[1], _wtoi(arguments[2])) : 2;
}
