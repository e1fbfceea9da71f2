#include "mail/gmime.hpp"

#include <array>
#include <csignal>

namespace verbatim::mail {
namespace {

using OwnedText = std::unique_ptr<char, decltype(&g_free)>;

GMimeParserOptions* start_library() {
  // It starts GPGME, which would have the whole process ignore SIGPIPE.
  struct sigaction before {};
  sigaction(SIGPIPE, nullptr, &before);
  g_mime_init();
  sigaction(SIGPIPE, &before, nullptr);

  // For headers that hold 8-bit text and name no charset. The default depends on the locale.
  std::array<const char*, 4> charsets{"utf-8", "windows-1252", "iso-8859-1", nullptr};
  GMimeParserOptions* options = g_mime_parser_options_get_default();
  g_mime_parser_options_set_fallback_charsets(options, charsets.data());
  return options;
}

}  // namespace

Owned<GMimeMessage> parse_message(std::string_view bytes) {
  static GMimeParserOptions* const options = start_library();
  const Owned<GMimeStream> stream(g_mime_stream_mem_new_with_buffer(bytes.data(), bytes.size()));
  const Owned<GMimeParser> parser(g_mime_parser_new_with_stream(stream.get()));
  return Owned<GMimeMessage>(g_mime_parser_construct_message(parser.get(), options));
}

std::string content_of(GMimePart* part) {
  GMimeDataWrapper* content = g_mime_part_get_content(part);
  if (content == nullptr) return {};
  const Owned<GMimeStream> stream(g_mime_stream_mem_new());
  g_mime_data_wrapper_write_to_stream(content, stream.get());
  const GByteArray* bytes = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(stream.get()));
  return {bytes->data, bytes->data + bytes->len};
}

std::string text_of(const char* text) {
  return text == nullptr ? "" : OwnedText(g_utf8_make_valid(text, -1), &g_free).get();
}

std::optional<std::string> converted_to_utf8(std::string_view bytes, const std::string& charset) {
  gsize size = 0;
  const OwnedText text(
      g_convert(bytes.data(), std::ssize(bytes), "UTF-8",
                g_mime_charset_iconv_name(charset.c_str()), nullptr, &size, nullptr),
      &g_free);
  return text ? std::optional(std::string(text.get(), size)) : std::nullopt;
}

}  // namespace verbatim::mail
