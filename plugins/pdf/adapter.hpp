// What the light plugin and its reader both say of the adapter.
#pragma once

#include <memory>
#include <verbatim/plugin.hpp>

#include "pdf/detect.hpp"

namespace verbatim::pages {
class Transcripts;
struct Document;
}  // namespace verbatim::pages

namespace verbatim::pdf {

class File;

class Pdf {
 public:
  Pdf(const plugin::Source& source, const plugin::Limits& limits);
  ~Pdf();

  void content(plugin::Content& content);
  void scans(plugin::Items& items);
  void transcribe(plugin::Items& items);
  void metadata(plugin::Items& items);
  void parts(plugin::Items& items);
  void attachments(plugin::Items& items);

  static constexpr plugin::Identity identity{.id = "pdf",
                                             .version = VERBATIM_VERSION,
                                             .text_profile = "pdf/2",
                                             .media_type = "application/pdf",
                                             .representation_type = "pdf-pages",
                                             .is_costly = true};

  static constexpr std::array detectors{
      plugin::Detector{"signature", 900, &detect_signature, true}};

  static constexpr auto selectors = std::to_array<plugin::Selector<Pdf>>({
      {"metadata", &Pdf::metadata},
      {"part", &Pdf::parts},
      {"attachment", &Pdf::attachments},
      {"page"},
      {"heading"},
      {"link"},
      {"image"},
      {"block"},
      {"main"},
  });

 private:
  const pages::Document& document(plugin::Output& output);

  std::unique_ptr<File> file_;
  std::unique_ptr<pages::Transcripts> transcripts_;
  std::unique_ptr<pages::Document> document_;  // Laid out when it is first needed.
};

}  // namespace verbatim::pdf
