#include "pdf/content/resources.hpp"

#include <algorithm>

#include "pdf/file/parts.hpp"

namespace verbatim::pdf {
namespace {

constexpr std::size_t most_fonts_kept = 256;
constexpr std::size_t most_bytes_kept = 256U << 10U;
// What it costs to start on a font or a stream, however small it is, in bytes of content.
constexpr std::size_t cost_of_font = 16U << 10U;
constexpr std::size_t cost_of_stream = 512;

}  // namespace

Resources::Resources(File& file, plugin::Output& output, pages::Warnings& warnings)
    : file_(file), output_(output), warnings_(warnings), layers_(file.catalog()) {}

Font& Resources::font(const Object& dictionary) {
  const std::uint32_t id = dictionary.id();
  if (const auto found = fonts_.find(id); id != 0 && found != fonts_.end()) return found->second;
  file_.charge(cost_of_font);
  return fonts_
      .emplace(std::piecewise_construct, std::tuple(id), std::forward_as_tuple(file_, dictionary))
      ->second;
}

std::string_view Resources::content(const Object& stream) {
  const std::uint32_t id = stream.id();
  if (const auto found = streams_.find(id); found != streams_.end()) {
    file_.charge(std::max(found->second.size(), cost_of_stream));
    return found->second;
  }
  StreamData data = file_.read(stream);
  if (data.soundness >= Soundness::cut_short) incomplete_.insert(id);
  if (!data.bytes.empty() && declared_.insert(id).second) {
    check_part_count(file_, declared_.size());
    declare_part(file_, stream, data.bytes, output_);
  }
  stream_bytes_ += data.bytes.capacity();
  return streams_.emplace(id, std::move(data.bytes)).first->second;
}

void Resources::end_page() {
  for (const auto& [id, font] : fonts_) {
    if (!font.has_unknown_glyphs() && !font.has_guessed()) continue;
    const std::string name =
        font.name().empty() ? "a font with no name" : "the font " + font.name();
    const plugin::Span span = file_.stored(font.dictionary());
    if (font.has_unknown_glyphs()) {
      warnings_.add("undecodable-glyph",
                    name + " does not say what some of its glyphs are; they are U+FFFD", span);
    }
    if (font.has_guessed()) {
      warnings_.add("assumed-encoding",
                    name + " only numbers its glyphs; they are read in the usual encoding", span);
    }
  }
  fonts_.erase(0);
  if (fonts_.size() > most_fonts_kept) fonts_.clear();
  if (stream_bytes_ > most_bytes_kept) {
    streams_.clear();
    stream_bytes_ = 0;
  }
}

}  // namespace verbatim::pdf
