#include "store/reopen.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <verbatim/remedy.hpp>

#include "document/reading.hpp"

namespace verbatim {
namespace {

std::string describe_reading(const Version& version) {
  const std::string& encoding = version.encoding;
  return (version.format.empty() ? "no format" : version.format) +
         (encoding.empty() ? "" : " in " + encoding);
}

// Keeps the versions that match, unless none does.
template <class Matches>
void prefer(std::vector<Version>& versions, Matches matches) {
  if (std::any_of(versions.begin(), versions.end(), matches)) {
    std::erase_if(versions, [&](const Version& version) { return !matches(version); });
  }
}

// Opens a source as opaque. Detection gives the reason, if it still finds one.
Document open_opaque(const Engine& engine, const Source& source, ReadOptions options,
                     const std::string& last_resort) {
  Document detected = engine.open(source, options);
  if (detected.detection().is_opaque()) return detected;
  options.format = last_resort;
  return engine.open(source, options);
}

// Under the name that it was ingested with, which may be another than it has now.
Document detect_again(const Engine& engine, const Source& source, const Version& version,
                      ReadOptions options) {
  const Detection found = engine.open(source.renamed(version.name), options).detection();
  if (found.is_opaque()) return open_opaque(engine, source, options, found.format);
  options.format = found.format;
  return engine.open(source, options);
}

// For a caller who chooses neither the format nor the encoding.
Document reopen_opaque(const Engine& engine, const Source& source, const Version& version,
                       ReadOptions options) {
  // With no encoding found then, "auto" is not tried: it may take the bytes for text today.
  const bool was_binary = version.encoding.empty() && !version.format.empty();
  options.encoding = was_binary ? "" : version.encoding_option;
  if (version.format.empty()) return detect_again(engine, source, version, options);
  return open_opaque(engine, source, options, version.format);
}

Document open_as_stored(const Engine& engine, const Source& source, const Version& version,
                        ReadOptions options) {
  if (options.media_type.empty()) options.media_type = version.media_type_hint;
  if (version.opaque && options.format.empty()) {
    if (options.encoding.empty() && options.fallback.empty()) {
      return reopen_opaque(engine, source, version, options);
    }
    return detect_again(engine, source, version, options);
  }
  if (options.format.empty()) options.format = version.format;
  if (options.encoding.empty() || options.encoding == version.encoding) {
    options.recorded_encoding = version.encoding;
  }
  if (options.encoding.empty()) options.encoding = version.encoding_option;
  return engine.open(source, options);
}

}  // namespace

Version version_to_follow(const Lookup& lookup, const ReadOptions& options) {
  if (lookup.versions.empty()) return {};
  if (lookup.is_name) return lookup.versions.front();
  std::vector<Version> versions = lookup.versions;
  if (!options.format.empty()) {
    prefer(versions, [&](const Version& version) { return version.format == options.format; });
  }
  if (!options.format.empty() || !options.encoding.empty()) {
    prefer(versions, [](const Version& version) { return !version.opaque; });
  }
  if (!options.encoding.empty()) {
    prefer(versions, [&](const Version& version) { return version.encoding == options.encoding; });
  }
  const Version& first = versions.front();
  for (const Version& other : versions) {
    const bool needs_format = options.format.empty() && other.format != first.format;
    const bool needs_encoding = options.encoding.empty() && other.encoding != first.encoding;
    if (!needs_format && !needs_encoding) continue;
    std::vector<std::string> remedies;
    if (needs_format) remedies.push_back(mention(Remedy::format));
    if (needs_encoding) remedies.push_back(mention(Remedy::encoding));
    throw Error(
        ErrorKind::usage, "ambiguous-reading",
        fmt::format("it was ingested both as {} and as {}; choose with {}", describe_reading(first),
                    describe_reading(other), fmt::join(remedies, " or ")));
  }
  return first;
}

bool is_loaded(const Engine& engine, const std::string& format) {
  return std::any_of(engine.plugins().begin(), engine.plugins().end(),
                     [&](const PluginInfo& plugin) { return plugin.id == format; });
}

void warn_if_truncated(Document& document, const Provenance& provenance) {
  if (provenance.truncated.empty()) return;
  const std::uint64_t end = document.source().size();
  reading_of(document).warn(
      {"cut-short", "its web archive has only the start of it (WARC-Truncated)", {end, end}});
}

Document reopen(const Engine& engine, const Source& source, const Version& version,
                ReadOptions options) {
  Document document = open_as_stored(engine, source, version, std::move(options));
  warn_if_truncated(document, version.provenance);
  return document;
}

}  // namespace verbatim
