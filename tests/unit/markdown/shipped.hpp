#pragma once

#include <string>
#include <verbatim/engine.hpp>

namespace verbatim::markdown {

// The source as the engine reads it, through the plugin that ships.
inline Document open_shipped(const std::string& source, std::uint32_t text_profile = 0) {
  static const Engine engine({.plugins = {{"markdown"}}, .plugin_dirs = {VERBATIM_PLUGIN_DIR}});
  return engine.open(Source::from_bytes(source),
                     {.format = "markdown", .text_profile = text_profile});
}

inline std::string shipped_text(const std::string& source) {
  return std::string(open_shipped(source).text());
}

}  // namespace verbatim::markdown
