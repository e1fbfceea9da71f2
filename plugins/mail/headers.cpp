#include "mail/headers.hpp"

#include <array>
#include <span>

#include "mail/encoded_words.hpp"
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

// Programs that write bare 8-bit text in headers use the charset of the body, its first leaf.
std::string charset_of_body(const Entities& entities, std::size_t index) {
  while (!entities[index].children.empty()) index = entities[index].children.front();
  const Entity& body = entities[index];
  return body.leaf ? iconv_name_of(parameter_of(body.object, "charset")) : "";
}

// GMime's offset is that of any lines before the header that it has passed over as no header.
std::size_t start_of_header(std::string_view source, std::size_t offset, std::string_view name) {
  for (std::size_t at = offset; at < source.size();) {
    const std::string_view line = source.substr(at);
    if (line.starts_with(name)) {
      const std::size_t colon = line.find_first_not_of(" \t", name.size());
      if (colon != std::string_view::npos && line[colon] == ':') return at;
    }
    at = std::min(source.find('\n', at), source.size()) + 1;
  }
  return source.size();
}

void add_headers(std::vector<Header>& headers, const Entities& entities, std::size_t holder,
                 std::span<const Known> known) {
  const auto [source, start, leaf] = entities[holder].carrier;
  const std::string charset = charset_of_body(entities, holder);
  GMimeHeaderList* list = g_mime_object_get_header_list(entities[holder].object);
  for (const auto& [name, fact] : known) {
    for (int index = 0; index < g_mime_header_list_get_count(list); ++index) {
      GMimeHeader* header = g_mime_header_list_get_header_at(list, index);
      if (!markup::equals_ignoring_case(g_mime_header_get_name(header), name)) continue;
      const std::size_t at = start_of_header(source, start + g_mime_header_get_offset(header),
                                             g_mime_header_get_name(header));
      const std::string_view raw = g_mime_header_get_raw_value(header);
      std::string text = markup::collapse_space(header_text(with_sound_words(raw), charset));
      const std::size_t colon = source.find(':', at);
      if (text.empty() || colon == std::string_view::npos) continue;
      const std::string_view value = source.substr(colon + 1, raw.size());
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

std::vector<Header> shown_headers(const Entities& entities, std::size_t message) {
  std::vector<Header> headers;
  add_headers(headers, entities, message, shown);
  return headers;
}

std::vector<Header> facts_of(const Entities& entities) {
  std::vector<Header> headers = shown_headers(entities, 0);
  add_headers(headers, entities, 0, unshown);
  // GMime keeps the headers that start with "Content-" with the body. A saved page is the first
  // part of that.
  constexpr std::size_t body = 1;
  if (!entities[body].is_message()) add_headers(headers, entities, body, unshown);
  if (entities[body].is_multipart("*") && entities.size() > body + 1 && entities[body + 1].leaf) {
    add_headers(headers, entities, body + 1, unshown);
  }
  const auto is_base = [](const Header& header) { return header.fact == "base"; };
  const auto first = std::ranges::find_if(headers, is_base);
  if (first != headers.end()) {
    headers.erase(std::remove_if(first + 1, headers.end(), is_base), headers.end());
  }
  return headers;
}

}  // namespace verbatim::mail
