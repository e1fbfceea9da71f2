#include "mail/encoded_words.hpp"

#include <array>
#include <optional>
#include <utility>

#include "mail/gmime.hpp"
#include "markup/ascii.hpp"

namespace verbatim::mail {
namespace {

constexpr std::string_view widest_jis = "iso-2022-jp-3";

struct EncodedWord {
  std::string charset;
  std::string bytes;
  std::size_t size;  // As it is written.
};

// Some programs leave the padding out, and some put it in the middle.
std::string from_base64(std::string_view text) {
  std::string bytes;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
    end = std::min(text.find('=', at), text.size());
    std::string piece(text.substr(at, end - at));
    std::erase_if(piece, markup::is_space);
    piece.append((4 - piece.size() % 4) % 4, '=');
    bytes += transfer_decoded(piece, GMIME_CONTENT_ENCODING_BASE64);
  }
  return bytes;
}

std::string from_q(std::string_view text) {
  std::string quoted(text);
  std::ranges::replace(quoted, '_', ' ');
  return transfer_decoded(quoted, GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
}

// `text` starts with "=?". The word is "=?charset*language?encoding?text?=".
std::optional<EncodedWord> word_at(std::string_view text) {
  const std::size_t mark = text.find('?', 2);
  if (mark == text.npos || text.size() < mark + 3 || text[mark + 2] != '?') return std::nullopt;
  const std::size_t end = text.find('?', mark + 3);
  const char encoding = markup::to_lower(text[mark + 1]);
  if (!markup::has_word_at(text, end, "?=") || (encoding != 'b' && encoding != 'q')) {
    return std::nullopt;
  }
  const std::string_view label = text.substr(2, mark - 2);
  const std::string_view encoded = text.substr(mark + 3, end - mark - 3);
  return EncodedWord{iconv_name_of(label.substr(0, label.find('*'))),
                     encoding == 'b' ? from_base64(encoded) : from_q(encoded), end + 2};
}

// Windows adds circled numbers and the like to JIS X 0208. They are in JIS X 0213, at the same
// codes, so its escape lets iconv read them.
std::string in_jis_x_0213(std::string_view bytes) {
  constexpr std::string_view old_escape = "\x1B$B";
  std::string wider;
  for (std::size_t at = 0; (at = bytes.find(old_escape)) != std::string_view::npos;) {
    wider.append(bytes.substr(0, at)).append("\x1B$(Q");
    bytes.remove_prefix(at + old_escape.size());
  }
  return wider.append(bytes);
}

std::string written_in_q(const std::string& charset, std::string_view bytes) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string word = "=?" + charset + "?q?";
  for (const char byte : charset == widest_jis ? in_jis_x_0213(bytes) : std::string(bytes)) {
    // A NUL would end the header.
    const unsigned char code = byte == '\0' && !charset.starts_with("utf-16") ? ' ' : byte;
    word += {'=', digits[code / 16], digits[code % 16]};
  }
  return word + "?=";
}

}  // namespace

std::string iconv_name_of(std::string_view charset) {
  constexpr auto supersets = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"iso-8859-1", "windows-1252"},
      {"latin1", "windows-1252"},
      {"iso-8859-9", "windows-1254"},
      {"iso-8859-8-i", "iso-8859-8"},
      {"tis-620", "cp874"},
      {"gb2312", "gb18030"},
      {"gbk", "gb18030"},
      {"big5", "cp950"},
      {"euc-kr", "cp949"},
      {"ks_c_5601-1987", "cp949"},
      {"shift_jis", "cp932"},
      {"shift-jis", "cp932"},
      {"x-sjis", "cp932"},
      {"euc-jp", "euc-jp-ms"},
      {"iso-2022-jp", widest_jis},
      {"csiso2022jp", widest_jis},
      {"cp50220", widest_jis},
      {"cp50221", widest_jis},
      {"unicode-1-1-utf-7", "utf-7"},
      {"utf8", "utf-8"},
      {"us-ascii", "x-unknown"},  // GMime then tries UTF-8 and Windows-1252.
  });
  std::string label = markup::to_lower(charset);
  for (const auto& [known, superset] : supersets) {
    if (label == known) return std::string(superset);
  }
  return label;
}

std::string with_sound_words(std::string_view value) {
  std::string sound;
  for (std::size_t at = 0; (at = value.find("=?")) != std::string_view::npos;) {
    sound += value.substr(0, at);
    const std::optional<EncodedWord> word = word_at(value.substr(at));
    sound += word ? written_in_q(word->charset, word->bytes) : "=";
    value.remove_prefix(at + (word ? word->size : 1));
  }
  // Old Japanese programs write their escapes bare.
  if (sound.empty() && value.find("\x1B$B") != std::string_view::npos) {
    return written_in_q(std::string(widest_jis), value);
  }
  return sound.append(value);
}

}  // namespace verbatim::mail
