// What the engine and the recognizer say to each other. That program is built with this too.
//
//     verbatim-ocr ACTION PAGE SIDE PIXELS SECONDS LANGUAGES [X0 Y0 X1 Y1]... < SOURCE
//
// SOURCE is a file, and no pipe. PAGE, SIDE and the regions are as in the answer to `scans`, but
// the regions are shares of the page. PIXELS and SECONDS are limits. The action `read` prints a
// line that names the program and its version, and then hOCR. `show` prints a JPEG of the page.
// With another exit code than 0, it prints the cause.
#pragma once

namespace verbatim::ocr_protocol {

constexpr int not_installed = 10;  // The same would hold for any page.
constexpr int damaged = 11;
constexpr int too_many_pixels = 12;
constexpr int failed = 13;
// Past its time, it dies of SIGXCPU.

}  // namespace verbatim::ocr_protocol
