#include "platform/touchscreen.h"

static int32_t id_of(const Touchscreen *screen, const Contact *contact) {
    return (int32_t)(contact - screen->contacts) + 1;
}

static void report_place(const Touchscreen *screen, Contact *contact, EventList *events) {
    if (!contact->has_moved) return;
    contact->has_moved = false;
    array_push(events, (Event){EVENT_FINGER, 0, id_of(screen, contact),
                               event_units(contact->place.x), event_units(contact->place.y)});
}

// The finger's own, or else the first free one if it is landing.
static Contact *find_contact(Touchscreen *screen, const SDL_TouchFingerEvent *touch) {
    Contact *vacant = NULL;
    for (size_t i = COUNT_OF(screen->contacts); i-- > 0;) {
        Contact *contact = &screen->contacts[i];
        if (!contact->is_down)
            vacant = contact;
        else if (contact->screen == touch->touchId && contact->finger == touch->fingerId)
            return contact;
    }
    return touch->type == SDL_FINGERDOWN ? vacant : NULL;
}

// SDL resets all of them if it is asked about a device that has gone meanwhile.
static bool is_touchpad(SDL_TouchID device) {
    for (int i = 0; i < SDL_GetNumTouchDevices(); i++) {
        if (SDL_GetTouchDevice(i) != device) continue;
        return SDL_GetTouchDeviceType(device) != SDL_TOUCH_DEVICE_DIRECT;
    }
    return false;
}

bool touchscreen_handle(Touchscreen *screen, const SDL_TouchFingerEvent *touch, Viewport viewport,
                        EventList *events) {
    Contact *contact = is_touchpad(touch->touchId) ? NULL : find_contact(screen, touch);
    if (!contact) return false;
    if (touch->type == SDL_FINGERUP) {
        report_place(screen, contact, events);
        contact->is_down = false;
        array_push(events, (Event){.kind = EVENT_LIFT, .code = id_of(screen, contact)});
        return true;
    }
    Vec2 units = vec2(touch->x * (float)viewport.window.width / viewport.density,
                      touch->y * (float)viewport.window.height / viewport.density);
    *contact =
        (Contact){true, true, touch->touchId, touch->fingerId, viewport_to_game(viewport, units)};
    if (touch->type == SDL_FINGERDOWN) report_place(screen, contact, events);
    return true;
}

void touchscreen_report_moves(Touchscreen *screen, EventList *events) {
    for (size_t i = 0; i < COUNT_OF(screen->contacts); i++) {
        report_place(screen, &screen->contacts[i], events);
    }
}
