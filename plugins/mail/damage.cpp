#include "mail/damage.hpp"

#include <algorithm>
#include <array>
#include <memory>

namespace verbatim::mail {
namespace {

constexpr std::size_t md5_size = 16;

std::string md5_of(std::string_view bytes) {
  const std::unique_ptr<GChecksum, decltype(&g_checksum_free)> sum(g_checksum_new(G_CHECKSUM_MD5),
                                                                   &g_checksum_free);
  g_checksum_update(sum.get(), reinterpret_cast<const guchar*>(bytes.data()),
                    static_cast<gssize>(bytes.size()));
  std::array<guint8, md5_size> digest{};
  gsize size = digest.size();
  g_checksum_get_digest(sum.get(), digest.data(), &size);
  return {digest.begin(), digest.end()};
}

std::string with_line_ends(std::string_view text, std::string_view line_end) {
  std::string changed;
  for (const char byte : text) {
    if (byte == '\n') {
      changed += line_end;
    } else if (byte != '\r') {
      changed += byte;
    }
  }
  return changed;
}

// RFC 1864 has the digest taken of text with CRLF. Not all senders do that, and mailboxes change
// line ends and the empty lines at the end.
bool has_digest(std::string_view content, std::string_view digest) {
  if (md5_of(content) == digest) return true;
  for (const std::string_view line_end : {"\r\n", "\n"}) {
    std::string text = with_line_ends(content, line_end);
    if (md5_of(text) == digest) return true;
    text.erase(text.find_last_not_of("\r\n") + 1);
    for (int count = 0; count <= 2; ++count, text += line_end) {
      if (md5_of(text) == digest) return true;
    }
  }
  return false;
}

struct Base64Count {
  bool is_padded = false;
  bool is_whole = true;  // Its digits and its padding make groups of four.
};

// Up to its padding, after which a mailing list may have put its footer.
Base64Count count_base64(std::string_view encoded) {
  const std::size_t end = std::min(encoded.find('='), encoded.size());
  const auto digits =
      static_cast<std::size_t>(std::ranges::count_if(encoded.substr(0, end), [](char byte) {
        return g_ascii_isalnum(byte) || byte == '+' || byte == '/';
      }));
  const std::string_view tail = encoded.substr(end, 4);
  const auto padding = static_cast<std::size_t>(std::ranges::count(tail, '='));
  return {padding != 0, (digits + padding) % 4 == 0};
}

bool ends_with_empty_line(std::string_view text) {
  return text.ends_with("\n\n") || text.ends_with("\n\r\n");
}

}  // namespace

Damage damage_of(const WrittenPart& written, std::string_view content) {
  const auto& [part, encoded, ends_message, is_in_multipart] = written;
  const std::string digest = transfer_decoded(raw_header(GMIME_OBJECT(part), "Content-MD5"),
                                              GMIME_CONTENT_ENCODING_BASE64);
  if (digest.size() == md5_size)
    return has_digest(content, digest) ? Damage::none : Damage::wrong_digest;

  const bool lacks_boundary = ends_message && is_in_multipart && !ends_with_empty_line(encoded);
  if (g_mime_part_get_content_encoding(part) != GMIME_CONTENT_ENCODING_BASE64) {
    return lacks_boundary ? Damage::cut_short : Damage::none;
  }
  const Base64Count count = count_base64(encoded);
  if (count.is_padded) return count.is_whole ? Damage::none : Damage::lost_digits;
  if (lacks_boundary || (ends_message && !count.is_whole && !encoded.ends_with('\n'))) {
    return Damage::cut_short;
  }
  return count.is_whole ? Damage::none : Damage::lost_digits;
}

void drop_unfinished_word(std::string& text) {
  if (text.find('\0') != std::string::npos) return;  // In UTF-16, a byte is no character.
  text.erase(text.find_last_of(" \t\r\n>") + 1);
}

bool ends_in_headers(std::string_view message) {
  return !message.ends_with('\n') && message.find("\n\n") == std::string_view::npos &&
         message.find("\n\r\n") == std::string_view::npos;
}

}  // namespace verbatim::mail
