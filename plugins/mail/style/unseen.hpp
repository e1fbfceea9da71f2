// What a message hides by its style. A mail program runs no script and loads no style sheet, so
// the message alone decides that. Text is unseen only if it is so on every screen.
#pragma once

#include "mail/style/effort.hpp"
#include "markup/page.hpp"
#include "markup/unseen.hpp"

namespace verbatim::mail::style {

markup::Unseen find_unseen(const markup::Page& page, Effort& effort);

}  // namespace verbatim::mail::style
