#include "document/detection.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "document/appearance.hpp"
#include "encoding/evidence.hpp"
#include "text/offset_index.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

Verdict ask(const RankedDetector& detector, const SourceView& source) {
  if (!source.is_text && !detector.info().accepts_binary) {
    return {Verdict::Kind::pass, "it is not UTF-8 text"};
  }
  return detector.adapter->detect(detector.position, source);
}

bool accepts(const PluginInfo& plugin, const SourceView& source) {
  return source.is_text ||
         std::any_of(plugin.detectors.begin(), plugin.detectors.end(),
                     [](const DetectorInfo& detector) { return detector.accepts_binary; });
}

std::string place_of(const DecodedSource& source, std::size_t at) {
  return fmt::format("byte {} (line {})", source.to_original({at, at}).start,
                     LineCounter(source.view().bytes).at(at).line);
}

std::string not_recognized(const Registry& registry, const std::vector<std::string>& near_misses) {
  std::string message = near_misses.empty() ? "no adapter recognizes it"
                                            : fmt::format("{}", fmt::join(near_misses, "; "));
  if (!registry.left_out().empty()) {
    message +=
        fmt::format("; not loaded, because of --plugins: {}", fmt::join(registry.left_out(), ", "));
  }
  std::vector<std::string_view> formats;
  for (const PluginInfo& plugin : registry.plugins()) {
    if (plugin.id != last_resort) formats.push_back(plugin.id);
  }
  if (formats.empty()) return message;
  const bool has_plain = std::count(formats.begin(), formats.end(), "plain") != 0;
  return message +
         fmt::format("; try {}--as FORMAT ({}), or load a plugin for it with --plugin-dir",
                     has_plain ? "--as plain for text as it is written, or " : "",
                     fmt::join(formats, ", "));
}

void give_reason(Detection& detection, const DecodedSource& source, std::string unrecognized) {
  const std::string_view bytes = source.view().bytes;
  const auto say = [&](const char* reason, std::string message) {
    detection.reason = reason;
    detection.message = std::move(message);
  };
  if (bytes.empty()) return say("empty", "it is empty");
  if (source.view().is_text) return say("not-recognized", std::move(unrecognized));
  if (has_utf16_bom(bytes)) {
    return say("utf16-bom", "it starts with a UTF-16 byte order mark; try --encoding auto");
  }
  if (const std::size_t nul = bytes.find('\0'); nul != std::string_view::npos) {
    const bool auto_helps = !looks_binary(bytes) || utf16_of_markup(bytes) != nullptr;
    return say("nul-byte",
               fmt::format("it has a NUL at {}, so it is not text; {}", place_of(source, nul),
                           auto_helps ? "if it is, try --encoding auto"
                                      : "if it is UTF-16, try --encoding utf-16le or utf-16be"));
  }
  if (is_text(bytes)) {
    return say("unsupported-encoding",
               "it is in ISO-2022-JP or another ISO-2022 encoding, which cannot be read; convert "
               "it first, as with iconv -f ISO-2022-JP -t UTF-8");
  }
  say("not-utf8", fmt::format("it is not UTF-8 at {}; if it is text, try --encoding auto",
                              place_of(source, find_invalid_utf8(bytes))));
}

}  // namespace

Detection detect(const DecodedSource& source, const Registry& registry, std::string_view format) {
  const PluginInfo* plugin = &registry.adapter(last_resort).info();
  std::string detector_name;
  std::vector<std::string> near_misses;
  if (!format.empty()) {
    const PluginInfo& chosen = registry.adapter(format).info();
    if (accepts(chosen, source.view())) plugin = &chosen;
    if (format == last_resort) near_misses.push_back(fmt::format("it is read as {}", last_resort));
  } else {
    for (const RankedDetector& detector : registry.detectors()) {
      Verdict verdict = ask(detector, source.view());
      if (verdict.kind == Verdict::Kind::near_miss)
        near_misses.push_back(std::move(verdict.reason));
      if (verdict.kind != Verdict::Kind::claim) continue;
      plugin = &detector.adapter->info();
      detector_name = detector.info().name;
      break;
    }
  }
  Detection detection{plugin->id, plugin->media_type, detector_name,
                      std::string(source.encoding())};
  if (plugin->id == last_resort) {
    give_reason(detection, source, not_recognized(registry, near_misses));
    // What an adapter says of a source, or the user's own choice, says more than its looks.
    if (!near_misses.empty() && !source.view().is_text &&
        has_binary_signature(source.view().bytes)) {
      detection.message = fmt::format("{}", fmt::join(near_misses, "; "));
    } else if (format != last_resort && !source.view().bytes.empty()) {
      detection.message = describe_appearance(source.view(), registry).value_or(detection.message);
    }
  }
  return detection;
}

List explain_detection(const SourceView& source, const Registry& registry) {
  List answers;
  for (const RankedDetector& detector : registry.detectors()) {
    const Verdict verdict = ask(detector, source);
    Record answer{{"detector", detector.info().name},
                  {"priority", detector.info().priority},
                  {"claims", verdict.kind == Verdict::Kind::claim}};
    if (!verdict.reason.empty()) answer.add("why", verdict.reason);
    answers.emplace_back(std::move(answer));
  }
  return answers;
}

}  // namespace verbatim
