// An adapter that embeds documents. A source is the line "parcel", and then entries:
//
//     say TEXT            a paragraph
//     quote               starts a quote, or ends the one that is open
//     hide                starts hidden text, or ends it
//     file SIZE NAME      a document, whose bytes follow the line
//     latin SIZE NAME     the same, in windows-1252
#include <algorithm>
#include <charconv>
#include <string>
#include <vector>
#include <verbatim/plugin.hpp>

namespace {

using namespace verbatim::plugin;

constexpr std::string_view marker = "parcel\n";

Verdict detect(const Source& source) {
  return source.bytes.starts_with(marker) ? Verdict::claim() : Verdict::pass("it lacks the marker");
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

class Parcel {
 public:
  Parcel(const Source& source, const Limits& /*limits*/)
      : bytes_(source.bytes), is_text_(source.is_text) {
    if (!bytes_.starts_with(marker)) throw Decline("malformed", "it lacks the marker");
    for (std::size_t at = marker.size(); at < bytes_.size();) at = read_entry(at);
  }

  void content(Content& content) const {
    bool is_quoting = false;
    bool is_hidden = false;
    for (const Entry& entry : entries_) {
      if (entry.kind == "say") {
        content.open(Block::paragraph, entry.span);
        content.verbatim(entry.span);
        content.close();
      } else if (entry.kind == "quote") {
        is_quoting = !is_quoting;
        if (is_quoting) content.open(Block::quote);
        if (!is_quoting) content.close();
      } else if (entry.kind == "hide") {
        is_hidden = !is_hidden;
        content.hidden(is_hidden);
      } else {
        content.place(entry.name);
        content.embed(part_of(entry), entry.name);
        content.place("");
      }
    }
  }

  void parts(Items& items) const {
    for (const Entry& entry : entries_) {
      if (entry.part.empty() || items.argument().value_or(entry.part) != entry.part) continue;
      const PartSource part = part_of(entry);
      if (items.argument()) items.declare(part);
      items.push({"part", part.stored}, {{"name", part.name}, {"byteLength", part.bytes.size()}});
    }
  }

  static constexpr Identity identity{.id = "parcel",
                                     .version = "1",
                                     .text_profile = "parcel/1",
                                     .media_type = "application/x-parcel",
                                     .representation_type = "parcel",
                                     .embeds = true};
  static constexpr std::array detectors{Detector{"marker", 960, &detect, true}};
  static constexpr auto selectors = std::to_array<Selector<Parcel>>(
      {{"part", &Parcel::parts}, {"block"}, {"heading"}, {"link"}, {"main"}});

 private:
  struct Entry {
    std::string_view kind;
    Span span;
    std::string_view name = {};
    std::string part = {};
  };

  // Returns where the next one starts.
  std::size_t read_entry(std::size_t start) {
    const std::size_t end = bytes_.find('\n', start);
    const std::string_view line = bytes_.substr(start, end - start);
    if (end == std::string_view::npos || !is_ascii(line)) throw Decline("malformed", "a bad line");
    const std::string_view kind = line.substr(0, line.find(' '));
    const std::string_view rest = line.substr(std::min(kind.size() + 1, line.size()));
    if (kind == "say" || kind == "quote" || kind == "hide") {
      entries_.push_back({kind, {end - rest.size(), end}});
      return end + 1;
    }
    std::size_t size = 0;
    std::from_chars(rest.data(), rest.data() + rest.size(), size);
    if (size > bytes_.size() - end - 1) throw Decline("malformed", "a file is cut short");
    const std::size_t next = end + 1 + size;
    if (is_text_ && next < bytes_.size() && (bytes_[next] & 0xC0) == 0x80) {
      throw Decline("malformed", "a file ends within a character");
    }
    entries_.push_back({kind,
                        {end + 1, next},
                        rest.substr(rest.find(' ') + 1),
                        "file/" + std::to_string(++files_)});
    return next;
  }

  [[nodiscard]] PartSource part_of(const Entry& entry) const {
    return {static_cast<std::uint32_t>(&entry - entries_.data() + 1), entry.part, entry.span,
            bytes_.substr(entry.span.start, entry.span.end - entry.span.start),
            entry.kind == "latin" ? "windows-1252" : ""};
  }

  std::string_view bytes_;
  bool is_text_;
  std::vector<Entry> entries_;
  int files_ = 0;
};

}  // namespace

VERBATIM_PLUGIN(Parcel)
