#include "office/doc/file.hpp"

#include <functional>

#include "package/office_kind.hpp"

namespace verbatim::office::doc {
namespace {

// Offsets in the header
constexpr std::size_t version_at = 2;
constexpr std::size_t file_flags_at = 10;
constexpr std::size_t file_character_set_at = 20;
constexpr std::size_t text_offset_at = 24;
constexpr std::size_t old_story_sizes_at = 52;
constexpr std::size_t story_sizes_at = 76;
constexpr std::size_t old_entries_at = 88;
constexpr std::size_t entry_count_at = 152;
constexpr std::size_t entries_at = 154;

constexpr std::uint16_t encrypted_flag = 0x0100;  // It is also set if the file is only obfuscated.
constexpr std::uint16_t second_table_flag = 0x0200;
constexpr std::uint16_t wide_flag = 0x1000;

constexpr std::uint16_t first_version_of_word_6 = 101;
constexpr std::uint16_t last_version_of_word_95 = 105;

plugin::Part read_stream(package::Parts& parts, std::string_view name) {
  const Member* member = parts.archive().find(name);
  if (member == nullptr) throw damaged("it lacks the stream " + std::string(name));
  return parts.read(*member);
}

// Its first byte varies with the version and the edition.
bool has_signature(std::string_view header) {
  return u8(header, 1) == 0xA5 || u8(header, 1) == 0xA6;
}

// Without it, deleted or hidden text could pass for text, or a symbol for a letter.
bool decides_text(Structure structure) {
  constexpr std::array deciding{Structure::pieces, Structure::character_pages,
                                Structure::paragraph_pages, Structure::styles, Structure::fonts};
  return std::ranges::count(deciding, structure) != 0;
}

}  // namespace

plugin::Decline damaged(std::string_view cause) { return {"malformed", std::string(cause)}; }

File::File(Flow& flow)
    : flow_(flow), parts_(flow.parts()), main_(read_stream(parts_, "WordDocument")) {
  const std::string_view header = main_.content;
  if (header.size() < entries_at || !has_signature(header)) {
    throw damaged("its stream WordDocument does not start as Word's does");
  }
  const std::uint16_t version = u16(header, version_at);
  if (version < first_version_of_word_6) throw damaged("it is older than Word 6");
  const std::uint16_t flags = u16(header, file_flags_at);
  if ((flags & encrypted_flag) != 0) throw package::needs_password();

  is_old_ = version <= last_version_of_word_95;
  table_ = main_;
  if (!is_old_)
    table_ = read_stream(parts_, (flags & second_table_flag) != 0 ? "1Table" : "0Table");

  for (std::size_t story = 0; story < story_count; ++story) {
    const Cp size = u32(header, (is_old_ ? old_story_sizes_at : story_sizes_at) + 4 * story);
    if (size > INT32_MAX - story_starts_[story]) throw damaged("its text has an impossible length");
    story_starts_[story + 1] = story_starts_[story] + size;
  }
}

bool File::is_wide() const { return (u16(main_.content, file_flags_at) & wide_flag) != 0; }

bool File::is_of_macintosh() const {
  constexpr std::uint16_t macintosh = 256;
  return is_old_ && u16(main_.content, file_character_set_at) == macintosh;
}

std::uint32_t File::text_offset() const { return u32(main_.content, text_offset_at); }

Range File::range_of(Story story) const {
  const auto index = static_cast<std::size_t>(story);
  return {story_starts_[index], story_starts_[index + 1]};
}

Range File::within(Story story, Range own) const {
  const auto [start, end] = range_of(story);
  return {start + std::min(own.start, end - start), start + std::min(own.end, end - start)};
}

std::string_view File::data_stream() {
  if (is_old_) return main_.content;
  if (!data_) {
    data_.emplace();
    if (const Member* member = parts_.archive().find("Data")) {
      parts_.unless_damaged(*member, [&] { return *data_ = parts_.read(*member); });
    }
  }
  return data_->content;
}

std::string_view File::entry_of(Structure structure) const {
  constexpr std::size_t entry_size = 8;
  constexpr std::size_t gap_in_old_list = 10;
  const auto index = static_cast<std::size_t>(structure);
  if (!is_old_) {
    if (index >= u16(main_.content, entry_count_at)) return {};
    return slice(main_.content, entries_at + index * entry_size, entry_size);
  }
  if (structure > Structure::header_text_boxes) return {};
  const std::size_t gap = structure >= Structure::old_body_anchors ? gap_in_old_list : 0;
  return slice(main_.content, old_entries_at + index * entry_size + gap, entry_size);
}

std::string_view File::bytes_of(Structure structure) const {
  const std::string_view entry = entry_of(structure);
  if (entry.empty()) return {};
  const std::string_view bytes = slice(table_.content, u32(entry, 0), u32(entry, 4));
  if (bytes.size() == u32(entry, 4)) return bytes;
  if (decides_text(structure)) throw damaged("a table of its text lies outside its stream");
  flow_.warn_once(
      "damaged-part",
      "a table of notes, headers, lists or shapes lies outside its stream, and is left out",
      span_of(entry));
  return {};
}

std::string_view File::bytes_from_start_of(Structure structure) const {
  if (bytes_of(structure).empty()) return {};
  return bytes_from(table_.content, u32(entry_of(structure), 0));
}

Span File::span_of(std::string_view bytes) const {
  const auto is_in = [&](const plugin::Part& part) {
    const char* const start = part.content.data();
    return std::less_equal()(start, bytes.data()) &&
           std::less_equal()(bytes.data() + bytes.size(), start + part.content.size());
  };
  const auto span_in = [&](const plugin::Part& part) {
    const std::uint64_t start = bytes.data() - part.content.data();
    return part.span({start, start + bytes.size()});
  };
  if (is_in(main_)) return span_in(main_);
  return span_in(is_in(table_) ? table_ : data_.value());
}

package::CodePage& File::code_page(std::uint32_t number) {
  return code_pages_.try_emplace(number, number).first->second;
}

std::string File::name_in(std::string_view bytes) {
  using package::CodePage;
  std::string name = code_page(is_old_ ? CodePage::western : CodePage::utf16).utf8_of(bytes);
  name.erase(std::ranges::find_if(name, [](unsigned char byte) { return byte < ' '; }), name.end());
  return name;
}

void File::count_formatting(std::size_t bytes) {
  constexpr std::uint64_t most_for_each_byte = 256;
  formatting_read_ += bytes;
  if (formatting_read_ > most_for_each_byte * parts_.bytes_read()) {
    throw damaged("it repeats its formatting far more often than Word does");
  }
}

}  // namespace verbatim::office::doc
