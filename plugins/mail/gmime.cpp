#include "mail/gmime.hpp"

#include <array>
#include <csignal>

#include "markup/ascii.hpp"

namespace verbatim::mail {
namespace {

using OwnedText = std::unique_ptr<char, decltype(&g_free)>;

// For headers that hold 8-bit text and name no charset. The default depends on the locale.
void set_fallback(GMimeParserOptions* options, const char* charset) {
  std::array<const char*, 5> charsets{"utf-8", charset, "windows-1252", "iso-8859-1", nullptr};
  g_mime_parser_options_set_fallback_charsets(options, charsets.data());
}

GMimeParserOptions* start_library() {
  // It starts GPGME, which would have the whole process ignore SIGPIPE.
  struct sigaction before {};
  sigaction(SIGPIPE, nullptr, &before);
  g_mime_init();
  sigaction(SIGPIPE, &before, nullptr);

  GMimeParserOptions* options = g_mime_parser_options_get_default();
  set_fallback(options, "utf-8");
  return options;
}

std::string unfolded(std::string_view value) {
  std::string line(value);
  std::erase_if(line, [](char byte) { return byte == '\r' || byte == '\n'; });
  return line;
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

std::string transfer_decoded(std::string_view text, GMimeContentEncoding encoding) {
  GMimeEncoding state;
  g_mime_encoding_init_decode(&state, encoding);
  std::string bytes(g_mime_encoding_outlen(&state, text.size()), '\0');
  bytes.resize(g_mime_encoding_flush(&state, text.data(), text.size(), bytes.data()));
  return bytes;
}

std::string text_of(const char* text) {
  return text == nullptr ? "" : OwnedText(g_utf8_make_valid(text, -1), &g_free).get();
}

std::string header_text(std::string_view value, const std::string& charset) {
  const std::unique_ptr<GMimeParserOptions, decltype(&g_mime_parser_options_free)> options(
      g_mime_parser_options_new(), &g_mime_parser_options_free);
  set_fallback(options.get(), charset.empty() ? "utf-8" : charset.c_str());
  const OwnedText text(g_mime_utils_header_decode_text(options.get(), unfolded(value).c_str()),
                       &g_free);
  return text_of(text.get());
}

std::string raw_header(GMimeObject* holder, const char* name) {
  GMimeHeader* header = g_mime_header_list_get_header(g_mime_object_get_header_list(holder), name);
  const char* value = header != nullptr ? g_mime_header_get_raw_value(header) : nullptr;
  return value != nullptr ? unfolded(value) : "";
}

bool has_type(GMimeObject* entity, const char* type, const char* subtype) {
  return g_mime_content_type_is_type(g_mime_object_get_content_type(entity), type, subtype) != 0;
}

std::string parameter_of(GMimeObject* entity, const char* name) {
  return markup::to_lower(text_of(g_mime_object_get_content_type_parameter(entity, name)));
}

}  // namespace verbatim::mail
