// The one adapter that serves any of the formats.
#pragma once

#include <verbatim/plugin.hpp>

#include "office/formats.hpp"

namespace verbatim::office {

template <class Format>
concept UsesContent = requires { &Format::read; };

template <class Format>
class Adapter {
 public:
  Adapter(const plugin::Source& source, const plugin::Limits& limits)
      : limits_(limits), archive_(source, limits) {}

  void content(plugin::Content& content)
    requires UsesContent<Format>
  {
    package::Parts parts(archive_, lent_, limits_, content);
    Format::read(parts, content);
  }

  void text(plugin::Runs& runs)
    requires(!UsesContent<Format>)
  {
    package::Parts parts(archive_, lent_, limits_, runs);
    Format::text(parts, runs);
  }

  template <void (*Answer)(package::Parts&, plugin::Items&)>
  void answer(plugin::Items& items) {
    package::Parts parts(archive_, lent_, limits_, items);
    Answer(parts, items);
  }

  void part(plugin::Items& items) {
    package::Parts parts(archive_, lent_, limits_, items);
    package::answer_part(parts, items, Format::derived_parts);
  }

  static constexpr plugin::Identity identity{
      .id = Format::label.id,
      .version = VERBATIM_VERSION,
      .text_profile = Format::label.text_profile,
      .media_type = Format::media_type,
      .representation_type = Format::label.representation_type,
      .reading_order = true,
      .is_costly = true,
      .embeds = UsesContent<Format>};

  static constexpr std::array detectors{
      plugin::Detector{Format::detector, 900, &Format::detect, /*accepts_binary=*/true}};

  static constexpr auto selectors = [] {
    constexpr auto all = std::to_array<plugin::Selector<Adapter>>({
        {"metadata", &Adapter::answer<Format::metadata>},
        {"part", &Adapter::part},
        {"heading"},
        {"link"},
        {"image"},
        {"block"},
        {"main"},
        {"page"},
    });
    std::array<plugin::Selector<Adapter>, all.size() - (Format::has_pages ? 0 : 1)> answered{};
    std::copy_n(all.begin(), answered.size(), answered.begin());
    return answered;
  }();

 private:
  plugin::Limits limits_;
  typename Format::Container archive_;
  package::LentMembers lent_;
};

using Adapters =
    plugin::Formats<Adapter<Doc>, Adapter<Docx>, Adapter<Epub>, Adapter<Odp>, Adapter<Ods>,
                    Adapter<Odt>, Adapter<Ole>, Adapter<Ppt>, Adapter<Pptx>, Adapter<Rtf>,
                    Adapter<Xls>, Adapter<Xlsb>, Adapter<Xlsx>>;

}  // namespace verbatim::office
