#include "mail/headers.hpp"

#include <array>
#include <cstring>
#include <span>

#include "markup/ascii.hpp"

namespace verbatim::mail {
namespace {

struct Known {
  std::string_view name;
  std::string_view fact;
};

constexpr auto shown = std::to_array<Known>({
    {"From", "author"},
    {"To", "to"},
    {"Cc", "cc"},
    {"Bcc", "bcc"},
    {"Date", "date"},
    {"Subject", "title"},
});

constexpr auto unshown = std::to_array<Known>({
    {"Message-ID", "identifier"},
    {"In-Reply-To", "inReplyTo"},
    {"Snapshot-Content-Location", "base"},
    {"Content-Location", "base"},
});

void add_headers(std::vector<Header>& headers, GMimeObject* holder, std::span<const Known> known,
                 std::string_view source, std::size_t start) {
  GMimeHeaderList* list = g_mime_object_get_header_list(holder);
  for (const auto& [name, fact] : known) {
    for (int index = 0; index < g_mime_header_list_get_count(list); ++index) {
      GMimeHeader* header = g_mime_header_list_get_header_at(list, index);
      if (!markup::equals_ignoring_case(g_mime_header_get_name(header), name)) continue;
      const std::size_t at = start + g_mime_header_get_offset(header);
      std::string text = markup::collapse_space(text_of(g_mime_header_get_value(header)));
      const std::size_t colon = source.find(':', at);
      if (text.empty() || colon == std::string_view::npos) continue;
      const std::string_view value =
          source.substr(colon + 1, std::strlen(g_mime_header_get_raw_value(header)));
      if (markup::is_blank(value)) continue;
      headers.push_back({fact,
                         {at, colon + 1},
                         {colon + 1 + markup::skip_space(value, 0),
                          colon + 2 + value.find_last_not_of(" \t\r\n\f")},
                         std::move(text)});
    }
  }
}

}  // namespace

std::vector<Header> shown_headers(GMimeMessage* message, std::string_view source,
                                  std::size_t start) {
  std::vector<Header> headers;
  add_headers(headers, GMIME_OBJECT(message), shown, source, start);
  return headers;
}

std::vector<Header> facts_of(GMimeMessage* message, std::string_view source, std::size_t start) {
  std::vector<Header> headers = shown_headers(message, source, start);
  add_headers(headers, GMIME_OBJECT(message), unshown, source, start);
  // GMime keeps the headers that start with "Content-" with the body.
  GMimeObject* body = g_mime_message_get_mime_part(message);
  if (body != nullptr) add_headers(headers, body, unshown, source, start);
  if (GMIME_IS_MULTIPART(body) && g_mime_multipart_get_count(GMIME_MULTIPART(body)) > 0) {
    add_headers(headers, g_mime_multipart_get_part(GMIME_MULTIPART(body), 0), unshown, source,
                start);
  }
  const auto is_base = [](const Header& header) { return header.fact == "base"; };
  const auto first = std::ranges::find_if(headers, is_base);
  if (first != headers.end()) {
    headers.erase(std::remove_if(first + 1, headers.end(), is_base), headers.end());
  }
  return headers;
}

}  // namespace verbatim::mail
