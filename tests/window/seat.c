/* A module for weston that adds a seat with a keyboard and a pointer. Every desktop has one, but
 * weston's headless back end has none before version 14. */

#include <stdlib.h>

void weston_seat_init(void *seat, void *compositor, const char *name);
int weston_seat_init_keyboard(void *seat, void *keymap);
void weston_seat_init_pointer(void *seat);

int wet_module_init(void *compositor, int *argc, char *argv[]) {
    /* Far more than a `struct weston_seat`, so that this builds without weston's headers. */
    void *seat = calloc(1, 1 << 16);
    weston_seat_init(seat, compositor, "default");
    weston_seat_init_pointer(seat);
    return weston_seat_init_keyboard(seat, NULL);
}
