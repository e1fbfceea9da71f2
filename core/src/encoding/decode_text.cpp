#include <verbatim/encoding.hpp>

#include "encoding/decoding.hpp"
#include "text/utf8.hpp"

namespace verbatim {

DecodedText decode_text(std::string_view bytes, std::string_view encoding) {
  check_encoding_option(encoding);
  std::optional<Decoding> decoding = decode(bytes, is_text(bytes), {.given = encoding});
  if (!decoding) {
    const NotText refusal = why_not_text(bytes);
    throw Error(ErrorKind::usage, "bad-argument", refusal.message, {{"reason", refusal.reason}});
  }
  std::string_view text = decoding->transcoding ? decoding->transcoding->text() : bytes;
  if (text.starts_with(utf8_bom)) text.remove_prefix(utf8_bom.size());
  return {std::string(text), std::move(decoding->warnings)};
}

}  // namespace verbatim
