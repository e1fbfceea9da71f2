// Mail (EML), and web pages that are saved in the same form (MHTML).
#pragma once

#include <verbatim/plugin.hpp>

#include "mail/detect.hpp"
#include "mail/message.hpp"
#include "mail/style/effort.hpp"
#include "markup/page.hpp"

namespace verbatim::mail {

class Mail {
 public:
  Mail(const plugin::Source& source, const plugin::Limits& limits)
      : source_(source), limits_(limits), message_(source.bytes, limits) {}

  void text(plugin::Runs& runs) const;
  void part(plugin::Items& items) const;
  void attachment(plugin::Items& items) const;

  static constexpr plugin::Identity identity{.id = "mail",
                                             .version = VERBATIM_VERSION,
                                             .text_profile = "mail/2",
                                             .media_type = "message/rfc822",
                                             .representation_type = "mime-message",
                                             .reading_order = true,
                                             .is_costly = true};

  // A note that only starts like mail keeps the format that its name gives it.
  static constexpr std::array detectors{
      plugin::Detector{"headers", 900, &detect_headers, /*accepts_binary=*/true},
      plugin::Detector{"name", 650, &detect_name, /*accepts_binary=*/true},
      plugin::Detector{"sender", 300, &detect_sender, /*accepts_binary=*/true}};

  static constexpr auto selectors = std::to_array<plugin::Selector<Mail>>({
      {"metadata"},
      {"heading"},
      {"link"},
      {"image"},
      {"block"},
      {"main"},
      {"part", &Mail::part},
      {"attachment", &Mail::attachment},
  });

 private:
  plugin::Part declare(std::size_t leaf, plugin::Output& output) const;
  plugin::Part declare_text(std::size_t leaf, plugin::Output& output) const;
  void push_headers(const Headers& headers, plugin::Runs& runs) const;
  void push_body(const Body& body, style::Effort& effort, plugin::Runs& runs) const;
  void push_saved_page(const Body& body, const markup::Page& page, plugin::Runs& runs) const;
  void warn_of_damage(plugin::Output& output) const;
  void warn_of_unread(plugin::Runs& runs) const;
  void push_facts(plugin::Items& items) const;
  [[nodiscard]] const Body* saved_page() const;

  plugin::Source source_;
  plugin::Limits limits_;
  Message message_;
};

}  // namespace verbatim::mail
