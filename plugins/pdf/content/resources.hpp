// What the pages of a file share: fonts, content streams and layers.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <unordered_set>

#include "pages/warnings.hpp"
#include "pdf/content/layers.hpp"
#include "pdf/fonts/font.hpp"

namespace verbatim::pdf {

// What these functions return is valid until `end_page`.
class Resources {
 public:
  // Streams are declared to `output` as parts.
  Resources(File& file, plugin::Output& output, pages::Warnings& warnings);

  [[nodiscard]] File& file() const { return file_; }

  Font& font(const Object& dictionary);
  // The decoded bytes of a content stream. Each use counts against `inflated-bytes`.
  std::string_view content(const Object& stream);
  // Whether `content` has given all of that stream.
  [[nodiscard]] bool is_complete(const Object& stream) const {
    return !incomplete_.contains(stream.id());
  }
  // Whether content of this optional content group, or membership dictionary, is not shown.
  bool is_hidden(const Object& layer) { return layers_.hides(layer); }

  // Warns of glyphs that could not be decoded, and frees memory if much is held.
  void end_page();

 private:
  File& file_;
  plugin::Output& output_;
  pages::Warnings& warnings_;
  Layers layers_;
  // A font that is not an object of its own has the number 0, and lasts for one page.
  std::multimap<std::uint32_t, Font> fonts_;
  std::unordered_map<std::uint32_t, std::string> streams_;
  std::size_t stream_bytes_ = 0;
  std::unordered_set<std::uint32_t> declared_;
  std::unordered_set<std::uint32_t> incomplete_;
};

}  // namespace verbatim::pdf
