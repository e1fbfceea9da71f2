#pragma once

#include <string>
#include <verbatim/engine.hpp>

namespace verbatim::markdown {

inline const Engine& shipped_engine() {
  static const Engine engine({.plugin_dirs = {VERBATIM_PLUGIN_DIR}});
  return engine;
}

// The source as the engine reads it, through the plugin that ships.
inline Document open_shipped(const std::string& source, const std::string& format = "markdown") {
  return shipped_engine().open(Source::from_bytes(source), {.format = format});
}

inline std::string shipped_text(const std::string& source) {
  return std::string(open_shipped(source).text());
}

}  // namespace verbatim::markdown
