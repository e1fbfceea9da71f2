// Reads one page by OCR, or makes a picture of it for a person. See ocr/protocol.hpp.
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <span>

#include "decode.hpp"
#include "read_page.hpp"

namespace verbatim::recognizer {
namespace {

void lower_limit(int resource, rlim_t most) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(most, limit.rlim_cur);
  setrlimit(resource, &limit);
}

// pdftoppm inherits them.
void set_limits(std::uint64_t seconds, [[maybe_unused]] std::uint64_t pixels) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  lower_limit(RLIMIT_CORE, 0);
  lower_limit(RLIMIT_CPU, std::min<std::uint64_t>(seconds, UINT32_MAX));
#ifndef VERBATIM_SANITIZED  // A sanitizer reserves terabytes.
  constexpr std::uint64_t bytes_per_pixel = 24;
  constexpr std::uint64_t other_bytes = std::uint64_t{2} << 30U;
  lower_limit(RLIMIT_AS,
              other_bytes + bytes_per_pixel * std::min<std::uint64_t>(pixels, UINT32_MAX));
#endif
}

std::string transcript_of(const Job& job) {
  Tesseract tesseract(job.languages);
  const DecodedPage page = decode_page(job, false);
  pages::Transcript transcript = read_page(tesseract, page.pixels, job.regions);
  transcript.is_of_damaged_picture = !page.complaint.empty();
  // That it has no words would be kept as a fact.
  if (transcript.lines.empty() && !page.complaint.empty()) {
    throw Failure(ocr_protocol::damaged, "its picture is damaged (" + page.complaint + ')');
  }
  return Tesseract::name() + '\n' + pages::write_hocr(transcript);
}

// Small print stays legible at this size, and a page takes about 300 kB.
std::string picture_of(Job job) {
  constexpr int longest_side = 1600;
  constexpr int quality = 55;
  if (job.side != 0) job.side = longest_side;
  const Pixels stored = decode_page(job, true).pixels;
  const float scale =
      std::min(1.0F, longest_side / static_cast<float>(std::max(stored.width(), stored.height())));
  const Pixels deep(pixConvertTo8Or32(stored, L_CLONE, 0));
  l_uint8* bytes = nullptr;
  std::size_t size = 0;
  if (pixWriteMemJpeg(&bytes, &size, Pixels(pixScale(deep, scale, scale)), quality, 0) != 0) {
    throw Failure(ocr_protocol::failed, "the picture cannot be written");
  }
  const std::unique_ptr<l_uint8, void (*)(void*)> owned(bytes, &lept_free);
  return {reinterpret_cast<const char*>(bytes), size};
}

std::string answer_to(std::span<char*> words) {
  constexpr std::size_t first_region = 7;
  if (words.size() < first_region) {
    throw Failure(ocr_protocol::failed, "this program is only for libverbatim to run");
  }
  Job job{std::stoull(words[2]), std::stoull(words[3]), std::stoull(words[4]), words[6], {}};
  for (std::size_t at = first_region; at + 4 <= words.size(); at += 4) {
    job.regions.push_back({std::stof(words[at]), std::stof(words[at + 1]), std::stof(words[at + 2]),
                           std::stof(words[at + 3])});
  }
  set_limits(std::stoull(words[5]), job.most_pixels);
  return std::string_view(words[1]) == "show" ? picture_of(job) : transcript_of(job);
}

// Nothing is freed first, which would only take time.
[[noreturn]] void finish(int exit_code, std::string_view output) {
  std::fwrite(output.data(), 1, output.size(), stdout);
  _exit(std::fflush(stdout) == 0 ? exit_code : ocr_protocol::failed);
}

}  // namespace
}  // namespace verbatim::recognizer

int main(int count, char** words) {
  using namespace verbatim::recognizer;
  try {
    finish(0, answer_to({words, static_cast<std::size_t>(count)}));
  } catch (const Failure& failure) {
    finish(failure.exit_code(), failure.what());
  } catch (const std::bad_alloc&) {
    finish(verbatim::ocr_protocol::failed, "there is not enough memory for it");
  } catch (const std::exception& error) {
    finish(verbatim::ocr_protocol::failed, error.what());
  }
}
