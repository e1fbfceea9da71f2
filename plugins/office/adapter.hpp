// The one adapter that serves any of the formats. The build defines VERBATIM_ID as its id.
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
      : limits_(limits), archive_(package::unencrypted_package(source), limits) {}

  void content(plugin::Content& content) const
    requires UsesContent<Format>
  {
    package::Parts parts(archive_, limits_, content);
    Format::read(parts, content);
  }

  void text(plugin::Runs& runs) const
    requires(!UsesContent<Format>)
  {
    package::Parts parts(archive_, limits_, runs);
    Format::text(parts, runs);
  }

  template <void (*Answer)(package::Parts&, plugin::Items&)>
  void answer(plugin::Items& items) {
    package::Parts parts(archive_, limits_, items);
    Answer(parts, items);
  }

  static constexpr plugin::Identity identity{.id = VERBATIM_ID,
                                             .version = VERBATIM_VERSION,
                                             .text_profile = VERBATIM_ID "/1",
                                             .media_type = Format::media_type,
                                             .representation_type = VERBATIM_ID "-package",
                                             .reading_order = true,
                                             .is_costly = true};

  static constexpr std::array detectors{
      plugin::Detector{"package", 900, &Format::detect, /*accepts_binary=*/true}};

  static constexpr auto selectors = [] {
    constexpr auto all = std::to_array<plugin::Selector<Adapter>>({
        {"metadata", &Adapter::answer<Format::metadata>},
        {"part", &Adapter::answer<package::answer_part>},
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
  package::Archive archive_;
};

}  // namespace verbatim::office
