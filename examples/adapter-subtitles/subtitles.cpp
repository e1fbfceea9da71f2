// An adapter for SubRip subtitles. Each cue is a paragraph of text; --srt-cues gives their times.
#include <verbatim/plugin.hpp>

#include "subrip.hpp"

namespace {

using namespace verbatim::plugin;

Verdict first_cue(const Source& source) {
  if (subrip::starts_with_cue(source.bytes)) return Verdict::claim();
  const char* why = "it does not start with the number and the times of a cue";
  return source.extension() == ".srt" ? Verdict::near_miss(why) : Verdict::pass(why);
}

class Subtitles {
 public:
  // A decline that is thrown here holds for every selector.
  Subtitles(const Source& source, const Limits& limits)
      : bytes_(source.bytes), cues_(subrip::parse(source.bytes, limits)) {}

  void text(Runs& runs) const {
    for (const subrip::Cue& cue : cues_) {
      for (const Span line : cue.lines) {
        for (const Span words : subrip::without_styles(bytes_, line)) runs.verbatim(words);
        runs.mark(Mark::line);
      }
      runs.mark(Mark::paragraph);
    }
  }

  void cues(Items& items) const {
    const auto time = items.argument() ? subrip::parse_time(*items.argument()) : std::nullopt;
    if (items.argument() && !time) throw BadArgument("a TIME is written as 00:01:02,500");
    for (const subrip::Cue& cue : cues_) {
      if (time && (*time < cue.start || *time >= cue.end)) continue;
      items.push({"cue", cue.span},
                 {{"number", cue.number}, {"startMs", cue.start}, {"endMs", cue.end}});
    }
  }

  static constexpr Identity identity{.id = "subtitles",
                                     .version = "1.0.0",
                                     .text_profile = "subtitles/1",
                                     .media_type = "application/x-subrip",
                                     .representation_type = "subtitle-cues",
                                     .selector_prefix = "srt"};
  static constexpr std::array detectors{Detector{"first-cue", 800, &first_cue}};
  static constexpr std::array selectors{
      Selector<Subtitles>{"srt-cues", &Subtitles::cues, "Cues with their times, or those at TIME",
                          Argument::optional("TIME")}};

 private:
  std::string_view bytes_;
  std::vector<subrip::Cue> cues_;
};

}  // namespace

VERBATIM_PLUGIN(Subtitles)
