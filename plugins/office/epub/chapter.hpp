// A chapter is XML, and the rules of HTML know nothing of namespaces or of other vocabularies.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <verbatim/plugin/runs.hpp>

namespace verbatim::office::epub {

// A copy of a chapter that reads by the rules of HTML as a reading system shows it, or nothing if
// the chapter does so itself. Its text and attributes stay at their offsets, so every span of the
// copy is one of the chapter. `is_html` is what the manifest says. `runs` is warned of hidden text.
std::optional<std::string> as_html(std::string_view chapter, bool is_html, plugin::Runs& runs);

}  // namespace verbatim::office::epub
