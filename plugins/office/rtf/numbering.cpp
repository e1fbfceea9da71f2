#include "office/rtf/numbering.hpp"

#include <charconv>

#include "markup/ascii.hpp"
#include "markup/utf8.hpp"

namespace verbatim::office::rtf {
namespace {

constexpr std::size_t most_definitions = 1U << 13U;  // Word keeps fewer.
constexpr std::string_view decimal_digits = "0123456789";

// RTF 1.9.1, \levelnfc. The rarer formats come from programs that save their labels.
std::string_view format_numbered(std::int32_t number) {
  constexpr auto formats = std::to_array<std::pair<std::int32_t, std::string_view>>({
      {1, "upperRoman"},
      {2, "lowerRoman"},
      {3, "upperLetter"},
      {4, "lowerLetter"},
      {5, "ordinal"},
      {22, "decimalZero"},
      {23, "bullet"},
      {255, "none"},
  });
  for (const auto& [known, format] : formats) {
    if (known == number) return format;
  }
  return "decimal";
}

// \leveltext is a length, and then characters. Those below 9 stand for the number of that level.
std::string read_pattern(Reader& reader) {
  std::string pattern;
  bool has_length = false;
  for (const std::size_t depth = reader.depth(); const Event* event = reader.next_within(depth);) {
    if (event->kind == Event::text) pattern += event->bytes;
    if (event->kind != Event::character) continue;
    if (!has_length) {
      has_length = true;  // That is what the first character gives.
    } else if (event->code < word::level_count) {
      pattern += {'%', static_cast<char>('1' + event->code)};
    } else {
      pattern += markup::Utf8Character(event->code).view();
    }
  }
  if (pattern.ends_with(';')) pattern.pop_back();
  return pattern.size() <= word::ListLevel::longest_pattern ? pattern : "";
}

void describe_level(const Event& word, word::ListLevel& level) {
  switch (word.name_in(words)) {
    case words["levelnfc"]:
      level.format = format_numbered(word.value());
      break;
    case words["levelstartat"]:
      level.start = word.value();
      break;
    case words["levellegal"]:
      level.is_legal = word.is_on();
      break;
    case words["levelnorestart"]:
      if (word.is_on()) level.restarts_after = 0;
      break;
    default:
      break;
  }
}

// The 3 of "2.3)". None if a letter follows it.
std::optional<std::int32_t> last_number_in(std::string_view label) {
  const std::size_t end = label.find_last_of(decimal_digits) + 1;
  if (end == 0 || std::ranges::any_of(label.substr(end), markup::is_alpha)) return std::nullopt;
  const std::size_t start = label.find_last_not_of(decimal_digits, end - 1) + 1;
  std::int32_t number = 0;
  const auto result = std::from_chars(label.data() + start, label.data() + end, number);
  return result.ec == std::errc() ? std::optional(number) : std::nullopt;
}

// Word draws the bullet of a second level as the letter o.
bool is_bullet(const SavedLabel& label) {
  const bool is_one_character = markup::first_character(label.text).size == label.text.size();
  return label.look.font != Font::usual || label.text == "o" ||
         (is_one_character && !markup::is_alphanumeric(label.text.front()));
}

}  // namespace

SavedLabel SavedLabel::read(Reader& reader, const Formatting& formatting, std::uint64_t start) {
  SavedLabel label{{start, start}};
  CharacterFormat format;
  for (const std::size_t depth = reader.depth(); const Event* event = reader.next_within(depth);) {
    if (event->is_ignorable) reader.skip_group();
    if (event->kind == Event::word) formatting.apply(event->name_in(words), *event, format);
    if (event->kind != Event::text && event->kind != Event::character) continue;
    const markup::Utf8Character character(std::max(event->code, U' '));
    const std::string_view text = event->kind == Event::text ? event->bytes : character.view();
    if (label.text.empty() && markup::is_blank(text)) continue;
    if (label.text.empty()) {
      format.run.ascii_font = font_named(reader.font().name);
      label.look = format.run.look();
    }
    label.text += text;
  }
  label.text = markup::collapse_space(label.text);
  label.span.end = reader.position();
  return label;
}

void Numbering::read(Reader& reader) {
  Cursor cursor;
  for (const std::size_t depth = reader.depth(); const Event* event = reader.next_within(depth);) {
    if (event->is_ignorable) {
      reader.skip_group();
    } else if (event->name_in(words) == words["leveltext"] && cursor.level != nullptr) {
      cursor.level->pattern = read_pattern(reader);
    } else {
      read_word(*event, cursor);
    }
  }
}

void Numbering::read_word(const Event& word, Cursor& cursor) {
  std::optional<word::List>& list = cursor.override_list;
  switch (word.name_in(words)) {
    case words["list"]:
      cursor = {};
      if (definitions_.size() < most_definitions) cursor.definition = &definitions_.emplace_back();
      return;
    case words["listoverride"]:
      cursor = {.override_list = word::List{nullptr}};
      return;
    case words["listid"]:
      if (cursor.definition != nullptr) definitions_by_id_[word.value()] = cursor.definition;
      if (list) list->definition = definitions_by_id_[word.value()];
      return;
    case words["lfolevel"]:
      cursor.depth = std::min(cursor.depth + 1, word::level_count);
      cursor.level = nullptr;
      return;
    case words["listlevel"]:
      return start_level(cursor);
    case words["ls"]:
      if (list && list->definition != nullptr) lists_.emplace(word.value(), *std::move(list));
      cursor = {};
      return;
    case words["levelstartat"]:
      if (list) list->overrides[cursor.depth].start = word.value();
      [[fallthrough]];
    default:
      if (cursor.level != nullptr) describe_level(word, *cursor.level);
  }
}

void Numbering::start_level(Cursor& cursor) {
  cursor.level = nullptr;
  if (cursor.override_list) {
    cursor.level = &cursor.override_list->overrides[cursor.depth].level.emplace();
  } else if (cursor.definition != nullptr && cursor.depth + 1 < word::level_count) {
    cursor.level = &cursor.definition->levels[++cursor.depth].emplace();
  }
}

void Numbering::count(const word::ParagraphProperties& properties, const SavedLabel* saved,
                      Paragraph& paragraph) {
  const int depth = std::clamp(properties.list_level.value_or(0), 0, word::level_count - 1);
  const auto list = properties.list != 0 ? lists_.find(properties.list) : lists_.end();
  if (list != lists_.end()) list->second.count(depth, /*is_english=*/true, paragraph);
  if (saved == nullptr || saved->text.empty()) {
    if (paragraph.block == Block::paragraph) counters_ = {};
    return;
  }

  // A level with no number may still show words, such as "Note:".
  const bool is_listed_bullet = paragraph.item && paragraph.label.empty();
  if (!paragraph.item) paragraph.item = item_without_list(depth, *saved);
  if (is_listed_bullet || (!paragraph.item->number && paragraph.label.empty())) return;
  paragraph.label = saved->text;
  paragraph.label_cause = saved->span;
  if (const auto number = last_number_in(saved->text); number && paragraph.item->number) {
    paragraph.item->number = *number;
  }
}

ListItem Numbering::item_without_list(int depth, const SavedLabel& saved) {
  std::fill(counters_.begin() + depth + 1, counters_.end(), 0);
  if (is_bullet(saved)) return {depth};
  return {depth, ++counters_[depth]};
}

}  // namespace verbatim::office::rtf
