#include "audit/report/html.hpp"

#include <fmt/format.h>

#include "text/boundaries.hpp"

namespace verbatim::report {

std::string escaped(std::string_view text) {
  std::string html;
  for (const char c : text) {
    const bool is_control =
        static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t' && c != '\r';
    if (c == '&' || c == '<' || c == '"') {
      html += fmt::format("&#{};", static_cast<int>(c));
    } else {
      html += is_control ? ' ' : c;
    }
  }
  return html;
}

std::string isolated(std::string_view text) { return "<bdi>" + escaped(text) + "</bdi>"; }

std::string_view class_of(Verdict verdict) {
  if (verdict == Verdict::unverified) return "unverified";
  return verdict < Verdict::unverified ? "confirmed" : "failed";
}

std::string_view words_for(Verdict verdict) {
  return verdict == Verdict::not_found ? "not found" : name_of(verdict);
}

std::string badge(Verdict verdict, std::size_t number) {
  return fmt::format(R"(<b class="badge {}">#{} {}</b>)", class_of(verdict), number,
                     words_for(verdict));
}

std::string excerpt_of(const Ruling& ruling) {
  constexpr std::uint64_t longest = 200;  // Code points; more than a line has room for.
  std::string words = ruling.text.substr(0, skip_forward(ruling.text, 0, longest));
  if (words.size() < ruling.text.size()) words += "…";
  if (ruling.is_quote) words = "“" + words + "”";
  return "<span class=excerpt dir=auto>" + escaped(words) + "</span>";
}

}  // namespace verbatim::report
