#include "office/sheet/format_code.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "markup/ascii.hpp"
#include "markup/utf8.hpp"

namespace verbatim::office {
namespace {

using Kind = FormatToken::Kind;

bool is_colour(std::string_view name) {
  constexpr auto colours = std::to_array<std::string_view>(
      {"black", "blue", "cyan", "green", "magenta", "red", "white", "yellow"});
  return name.starts_with("color") || std::ranges::count(colours, name) != 0;
}

// A date has no places for digits but the zeros after the point of its seconds.
bool has_places_of_a_number(const std::vector<FormatToken>& tokens) {
  bool is_in_seconds = false;
  for (const auto& [kind, text] : tokens) {
    if (kind == Kind::general || (kind == Kind::digit && !is_in_seconds)) return true;
    is_in_seconds = kind == Kind::point || kind == Kind::digit;
  }
  return false;
}

// `m` is a minute after an hour and before a second, and otherwise a month.
void find_minutes(std::vector<FormatToken>& tokens) {
  const auto counts = [](const FormatToken* token, char unit) {
    return token != nullptr && token->text.front() == unit;
  };
  const auto may_be_minute = [](const FormatToken* token) {
    return token != nullptr && token->kind == Kind::month && token->text.size() <= 2;
  };
  FormatToken* before = nullptr;
  for (FormatToken& token : tokens) {
    if (token.kind < Kind::era) continue;
    if (may_be_minute(&token) && counts(before, 'h')) token.kind = Kind::minute;
    if (may_be_minute(before) && counts(&token, 's')) before->kind = Kind::minute;
    before = &token;
  }
}

// Excel would quote the letters of `0.0 kg`. Other programs leave them bare, and mean no date.
void settle_letters(FormatSection& section) {
  const bool is_number = has_places_of_a_number(section.tokens);
  for (FormatToken& token : section.tokens) {
    if (token.kind < Kind::era) continue;
    if (is_number) {
      token.kind = Kind::literal;
    } else {
      section.is_date = true;
      if (token.kind != Kind::meridiem) token.text = markup::to_lower(token.text);
    }
  }
  find_minutes(section.tokens);
}

class Parser {
 public:
  explicit Parser(std::string_view code) : rest_(code) {}

  FormatSection next_section() {
    section_ = {};
    while (!rest_.empty() && rest_.front() != ';') read_token();
    settle_letters(section_);
    return std::move(section_);
  }

  bool take_semicolon() { return !take(1).empty(); }

 private:
  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view take_character() {
    return take(rest_.empty() ? 0 : markup::first_character(rest_).size);
  }

  std::string_view take_enclosed(char closer) {
    take(1);
    const std::string_view inner = take(rest_.find(closer));
    take(1);
    return inner;
  }

  std::string_view take_repeats() {
    std::size_t count = 1;
    while (markup::has_word_at(rest_, count, rest_.substr(0, 1))) ++count;
    return take(count);
  }

  [[nodiscard]] bool is_next(std::string_view word) const {
    return markup::has_word_at(rest_, 0, word);
  }

  [[nodiscard]] bool follows(Kind kind) const {
    return !section_.tokens.empty() && section_.tokens.back().kind == kind;
  }

  void add(Kind kind, std::string_view text) {
    section_.tokens.push_back({kind, std::string(text)});
  }

  void read_token() {
    for (const std::string_view word : {"am/pm", "a/p", "上午/下午"}) {
      if (is_next(word)) return add(Kind::meridiem, take(word.size()));
    }
    if (is_next("general")) return add(Kind::general, take(7));
    if ((is_next("e+") || is_next("e-")) && section_.has(Kind::digit)) {
      return add(Kind::exponent, take(2));
    }
    if (is_next("aaa") || is_next("ddd")) return add(Kind::weekday, take_repeats());
    if (is_next("b1") || is_next("b2")) {
      section_.locale.calendar = take(2).back() == '2' ? Calendar::hijri : Calendar::gregorian;
      return;
    }
    switch (rest_.front()) {
      case '"':
        return add(Kind::literal, take_enclosed('"'));
      case '[':
        return read_bracket(take_enclosed(']'));
      case ',':
        return read_commas();
      case '\\':
        take(1);
        return add(Kind::literal, take_character());
      case '_':  // A space as wide as the next character.
      case '*':  // That character, until the cell is full.
        take(1);
        take_character();
        return add(Kind::literal, " ");
      default:
        return read_letter_or_sign();
    }
  }

  void read_letter_or_sign() {
    constexpr std::string_view signs = "0#?./%@gybemdhs";
    constexpr std::array kinds{Kind::digit,   Kind::digit, Kind::digit, Kind::point, Kind::slash,
                               Kind::percent, Kind::text,  Kind::era,   Kind::year,  Kind::year,
                               Kind::year,    Kind::month, Kind::day,   Kind::hour,  Kind::second};
    const std::size_t found = signs.find(markup::to_lower(rest_.front()));
    if (found != std::string_view::npos) {
      return add(kinds[found], kinds[found] >= Kind::era ? take_repeats() : take(1));
    }
    const Kind kind = markup::is_digit(rest_.front()) ? Kind::numeral : Kind::literal;
    add(kind, take_character());
  }

  // Between two digits they group them, and after the last each divides by a thousand.
  void read_commas() {
    const std::string_view commas = take_repeats();
    const bool is_in_number = follows(Kind::digit) || follows(Kind::point);
    if (!is_in_number || section_.has(Kind::second) || !section_.has(Kind::digit)) {
      add(Kind::literal, commas);
    } else if (rest_.find_first_of("0#?") != 0) {
      section_.thousands += static_cast<int>(commas.size());
    } else if (!section_.has(Kind::point)) {
      section_.groups_digits = true;
    }
  }

  // What is not known, such as [DBNum1], changes no value and is passed over.
  void read_bracket(std::string_view inner) {
    const std::string lower = markup::to_lower(inner);
    if (lower.starts_with('$')) {
      const std::size_t dash = std::min(inner.find('-'), inner.size());
      if (dash > 1) add(Kind::literal, inner.substr(1, dash - 1));
      if (dash < inner.size()) section_.locale = FormatLocale::parse(lower.substr(dash + 1));
    } else if (lower.find_first_of("hms") == 0 && lower.find_first_not_of(lower[0]) == lower.npos) {
      add(Kind::elapsed, lower);
    } else if (lower.find_first_of("<>=") == 0) {
      const std::size_t number = std::min(inner.find_first_not_of("<>= +"), inner.size());
      section_.condition = {std::string(inner.substr(0, number)), 0};
      std::from_chars(inner.data() + number, inner.data() + inner.size(),
                      section_.condition->bound);
    } else if (is_colour(lower)) {
      section_.has_colour = true;
    }
  }

  std::string_view rest_;
  FormatSection section_;
};

// The system's own long date or time takes the place of what the code says.
void apply_system_format(FormatSection& section) {
  if (!section.is_date || section.locale.system_code.empty()) return;
  section.tokens = Parser(section.locale.system_code).next_section().tokens;
}

}  // namespace

bool FormatSection::Condition::holds_for(double value) const {
  const auto allows = [&](char relation) { return comparison.find(relation) != std::string::npos; };
  if (value == bound) return allows('=');
  return allows(value < bound ? '<' : '>');
}

bool FormatSection::has(Kind kind) const {
  return std::ranges::find(tokens, kind, &FormatToken::kind) != tokens.end();
}

std::vector<FormatSection> parse_format_code(std::string_view code) {
  constexpr std::size_t longest_code = 1024;  // Excel allows 255 characters.
  constexpr std::size_t most_sections = 4;
  Parser parser(code.empty() || code.size() > longest_code ? "General" : code);
  std::vector<FormatSection> sections;
  do {
    apply_system_format(sections.emplace_back(parser.next_section()));
  } while (sections.size() < most_sections && parser.take_semicolon());
  return sections;
}

}  // namespace verbatim::office
