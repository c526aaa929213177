// Asks the X11 window whose number it is given to close, as a window manager's button does.
#include <X11/Xlib.h>
#include <stdlib.h>

int main(int count, char **words) {
    Display *display = XOpenDisplay(NULL);
    if (!display || count != 2) return 1;
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = strtoul(words[1], NULL, 0),
                                .message_type = XInternAtom(display, "WM_PROTOCOLS", False),
                                .format = 32,
                                .data.l = {(long)XInternAtom(display, "WM_DELETE_WINDOW", False)}}};
    XSendEvent(display, event.xclient.window, False, NoEventMask, &event);
    return XCloseDisplay(display);
}
