#include "document/identification.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "archive/compressed_file.hpp"
#include "archive/frames.hpp"
#include "document/detection.hpp"
#include "plugins/descriptor.hpp"
#include "source/state.hpp"

namespace verbatim {
namespace {

Identification detected(Source source, const ReadOptions& options, const Registry& registry) {
  auto decoded = std::make_unique<DecodedSource>(std::move(source), options, registry);
  Detection detection = detect(*decoded, registry, options.format);
  return {std::move(decoded), std::move(detection)};
}

Identification as_it_is(Source source, const ReadOptions& options, const Registry& registry) {
  Identification found = detected(source, options, registry);
  const PluginInfo& plugin = registry.adapter(found.detection.format).info();
  if (found.decoded->transcoding() == nullptr || !find_selector(plugin.selectors, "part")) {
    return found;
  }
  // Each part of a container has an encoding of its own, which it would then be decoded from twice.
  ReadOptions undecoded = options;
  undecoded.encoding.clear();
  Identification raw = detected(std::move(source), undecoded, registry);
  return std::move(raw.detection.format == plugin.id ? raw : found);
}

std::string name_of_content(std::string name) {
  for (const std::string_view suffix : {".gz", ".GZ", ".zst", ".zstd"}) {
    if (name.ends_with(suffix)) return name.erase(name.size() - suffix.size());
  }
  return name;
}

Error why_not_whole(const CompressedFile& file, std::uint64_t most, const Limits& limits) {
  if (!file.damage().empty()) {
    return {ErrorKind::decline, "malformed", "it cannot be decompressed: " + file.damage()};
  }
  const bool is_tight = most < std::min(limits.document_bytes, limits.inflated_bytes);
  return over_limit(most == limits.document_bytes ? "document-bytes" : "inflated-bytes",
                    fmt::format("it unpacks to more than {} bytes{}", most,
                                is_tight ? ", at over 100 to 1" : ""));
}

// Nothing if it is a web archive, which holds many documents. The start of the content is looked at
// first, so that a large file which nothing would read is not unpacked.
std::optional<Identification> content_of(const Source& source, const ReadOptions& options,
                                         const Registry& registry) {
  const std::uint64_t most =
      std::min(options.limits.document_bytes, most_inflated(source.size(), options.limits));
  const std::string name = name_of_content(source.name());
  if (source.bytes().starts_with(warc_dictionary_magic)) return std::nullopt;
  CompressedFile file(source.bytes());
  file.unpack_beyond(std::min<std::uint64_t>(head_bytes, most));
  if (file.content().starts_with("WARC/")) return std::nullopt;

  const auto is_all_there = [&] { return file.is_whole() && file.content().size() <= most; };
  if (!is_all_there()) {
    ReadOptions of_start = options;
    of_start.limits.document_bytes = 0;
    Identification start = as_it_is(Source::from_bytes(file.content(), name), of_start, registry);
    if (!start.detection.is_opaque()) file.unpack_beyond(most);
    if (!is_all_there()) {
      const bool is_stuck = !start.detection.is_opaque() || !file.damage().empty();
      if (is_stuck) start.decline = why_not_whole(file, most, options.limits);
      return start;
    }
  }
  return as_it_is(Source::from_bytes(std::move(file.content()), name), options, registry);
}

}  // namespace

Identification identify(const Source& source, const ReadOptions& options,
                        const Registry& registry) {
  if (!CompressedFile::starts_like_one(source.bytes())) return as_it_is(source, options, registry);

  ReadOptions outside = options;
  outside.encoding.clear();  // That is about the content.
  Identification outer = as_it_is(source, outside, registry);
  const bool is_opaque = outer.detection.is_opaque();
  if (options.format == last_resort || outer.decoded->view().is_truncated ||
      (options.format.empty() && !is_opaque)) {
    return outer;
  }

  // An adapter that was chosen, and takes any bytes, gets the content only if it recognizes that.
  ReadOptions inside = options;
  if (!is_opaque) inside.format.clear();
  std::optional<Identification> inner = content_of(source, inside, registry);
  if (inner &&
      (is_opaque ? !inner->detection.is_opaque() : inner->detection.format == options.format)) {
    inner->is_content = true;
    return *std::move(inner);
  }
  if (is_opaque) {
    outer.detection.message =
        !inner ? "it is a compressed web archive; `ingest --unpack` stores its pages"
        : inner->decline
            ? inner->decline->what()
            : "it is compressed, and its content is opaque: " + inner->detection.message;
  }
  return outer;
}

}  // namespace verbatim
