#pragma once

// Marks what libverbatim exports. Everything else in it is hidden.
#define VERBATIM_API __attribute__((visibility("default")))
