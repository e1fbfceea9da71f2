#include "store/reopen.hpp"

#include <fmt/core.h>

#include <algorithm>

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

}  // namespace

Version version_to_follow(const Referent& referent, const ReadOptions& options) {
  if (referent.versions.empty()) return {};
  if (referent.is_name) return referent.versions.front();
  std::vector<Version> versions = referent.versions;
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
    throw Error(ErrorKind::usage, "ambiguous-reading",
                fmt::format("it was ingested both as {} and as {}; choose with {}",
                            describe_reading(first), describe_reading(other),
                            !needs_encoding ? "--as"
                            : needs_format  ? "--as or --encoding"
                                            : "--encoding"));
  }
  Version followed = first;
  followed.text_profile = first_text_profile(versions, first.format);
  return followed;
}

std::uint32_t first_text_profile(const std::vector<Version>& versions, const std::string& format) {
  const Version* first = nullptr;
  for (const Version& version : versions) {
    if (version.format != format) continue;
    if (first == nullptr || version.ingested_at <= first->ingested_at) first = &version;
  }
  return first == nullptr ? 0 : first->text_profile;
}

bool is_loaded(const Engine& engine, const std::string& format) {
  return std::any_of(engine.plugins().begin(), engine.plugins().end(),
                     [&](const PluginInfo& plugin) { return plugin.id == format; });
}

Document reopen(const Engine& engine, const Source& source, const Version& version,
                ReadOptions options) {
  const bool keeps_encoding = options.encoding.empty();
  if (keeps_encoding) options.encoding = version.encoding_option;
  if (options.media_type.empty()) options.media_type = version.media_type_hint;
  // The number says nothing of another format, except that all was in profile 1 in format 1.
  const bool has_profile = options.format.empty() || options.format == version.format ||
                           version.format_origin == FormatOrigin::unknown;
  if (options.text_profile == 0 && has_profile) options.text_profile = version.text_profile;

  if (options.format.empty() && version.opaque) {
    // Bytes that were not text then may be text today.
    if (keeps_encoding && version.encoding.empty() && !version.format.empty())
      options.encoding = "";
    // Detect again under the old name: for the reason, or for what another encoding brings out.
    const Detection found = engine.open(source.renamed(version.name), options).detection();
    const bool stays_opaque = keeps_encoding && !version.format.empty();
    if (stays_opaque || found.is_opaque()) {
      Document document = engine.open(source, options);
      if (document.detection().is_opaque()) return document;
    }
    options.format = stays_opaque ? version.format : found.format;
  } else if (options.format.empty()) {
    options.format = version.format;
  }

  Document document = engine.open(source, options);
  if (!keeps_encoding || version.opaque || document.detection().encoding == version.encoding) {
    return document;
  }
  options.encoding = version.encoding;  // "auto" has chosen otherwise than it did then.
  return engine.open(source, options);
}

}  // namespace verbatim
