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

Resources::Resources(File& file, plugin::Output& output, Warnings& warnings)
    : file_(file), output_(output), warnings_(warnings) {
  const Object layers = file.catalog()["OCProperties"];
  const Object settings = layers["D"];
  const bool starts_off = settings["BaseState"].name() == "OFF";
  for (const Object& layer : (starts_off ? layers["OCGs"] : settings["OFF"]).items()) {
    if (layer.id() != 0) hidden_layers_.insert(layer.id());
  }
  if (!starts_off) return;
  for (const Object& layer : settings["ON"].items()) hidden_layers_.erase(layer.id());
}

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

bool Resources::is_hidden(const Object& layer) const {
  if (hidden_layers_.empty()) return false;
  const auto is_off = [&](const Object& group) { return hidden_layers_.contains(group.id()); };
  const std::vector<Object> groups = layer["OCGs"].items();
  if (groups.empty()) return is_off(layer);
  const auto off = static_cast<std::size_t>(std::ranges::count_if(groups, is_off));
  const std::string policy = layer["P"].name();
  if (policy == "AllOn") return off > 0;
  if (policy == "AnyOff") return off == 0;
  return policy == "AllOff" ? off < groups.size() : off == groups.size();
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
