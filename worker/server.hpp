#pragma once

namespace verbatim {

// Carries out the orders that come over a socket, and ends the process when it closes.
[[noreturn]] void serve(int socket);

}  // namespace verbatim
