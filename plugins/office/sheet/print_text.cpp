#include "office/sheet/print_text.hpp"

#include "markup/ascii.hpp"

namespace verbatim::office {
namespace {

// Where the code ends whose letter is at `at`, just after an ampersand.
std::size_t end_of_code(std::string_view text, std::size_t at) {
  constexpr std::size_t colour_size = 6;
  if (text[at] == '"') return std::min(text.find('"', at + 1), text.size() - 1) + 1;
  if (text[at] == 'K') return std::min(at + 1 + colour_size, text.size());
  if (!markup::is_digit(text[at])) return markup::is_alpha(text[at]) ? at + 1 : at;
  return std::min(text.find_first_not_of("0123456789", at), text.size());
}

}  // namespace

void write_print_text(Flow& flow, const Sheet& sheet, bool is_header, std::string codes,
                      Span span) {
  sheet.place(is_header ? "header" : "footer");
  flow.set_main(false);
  codes += "&L";  // Ends the last section.
  std::string section;
  bool has_page_number = false;
  for (std::size_t at = 0; at < codes.size();) {
    const bool is_code = codes[at] == '&' && at + 1 < codes.size() && codes[++at] != '&';
    if (!is_code) {
      section += codes[at++];
      continue;
    }
    const char code = codes[at];
    at = end_of_code(codes, at);
    has_page_number |= code == 'P';
    // A field, or a change to or from raised text, stands between what is on its two sides.
    if (std::string_view("ADFGNTXYZ").find(code) != std::string_view::npos) section += ' ';
    if (code != 'L' && code != 'C' && code != 'R') continue;
    if (!has_page_number) flow.replacement(span, section);
    flow.end_paragraph({span});
    section.clear();
    has_page_number = false;
  }
}

}  // namespace verbatim::office
