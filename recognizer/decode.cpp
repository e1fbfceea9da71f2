#include "decode.hpp"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <string_view>

namespace verbatim::recognizer {
namespace {

// All of a file, for as long as the process lives.
std::string_view mapped(int file) {
  struct stat status {};
  if (fstat(file, &status) != 0 || status.st_size == 0) return {};
  const auto size = static_cast<std::size_t>(status.st_size);
  const void* bytes = mmap(nullptr, size, PROT_READ, MAP_SHARED, file, 0);
  if (bytes == MAP_FAILED) throw std::bad_alloc();
  return {static_cast<const char*>(bytes), size};
}

const l_uint8* data_of(std::string_view bytes) {
  return reinterpret_cast<const l_uint8*>(bytes.data());
}

// On white, unless nothing would then show, as of white letters.
Pixels opaque(const Pixels& pixels) {
  if (pixGetDepth(pixels) != 32 || pixGetSpp(pixels) != 4) return pixels;
  Pixels on_white(pixRemoveAlpha(pixels));
  float spread = 0;
  pixGetAverageMasked(Pixels(pixConvertTo8(on_white, 0)), nullptr, 0, 0, 1, L_STANDARD_DEVIATION,
                      &spread);
  return spread > 3 ? on_white : Pixels(pixAlphaBlendUniform(pixels, 0));
}

// The adapter has checked the size too, but a file may tell each reader something else.
Pixels decode_picture(std::string_view bytes, l_int32 format, const Job& job) {
  const auto index = static_cast<l_int32>(job.page - 1);
  const bool is_tiff = L_FORMAT_IS_TIFF(format);
  l_int32 width = 0;
  l_int32 height = 0;
  l_int32 ignored = 0;
  const l_ok fault = is_tiff
                         ? readHeaderMemTiff(data_of(bytes), bytes.size(), index, &width, &height,
                                             &ignored, &ignored, nullptr, nullptr, nullptr)
                         : pixReadHeaderMem(data_of(bytes), bytes.size(), nullptr, &width, &height,
                                            nullptr, nullptr, nullptr);
  if (fault == 0 && static_cast<std::uint64_t>(std::int64_t{width} * height) > job.most_pixels) {
    throw Failure(ocr_protocol::too_many_pixels, std::to_string(std::int64_t{width} * height));
  }
  PIX* pix = nullptr;
  if (fault == 0) {
    pix = is_tiff ? pixReadMemTiff(data_of(bytes), bytes.size(), index)
                  : pixReadMem(data_of(bytes), bytes.size());
  }
  if (pix == nullptr) {
    throw Failure(ocr_protocol::damaged,
                  "the picture cannot be decoded: it is damaged, cut short or of a rare kind");
  }
  const Pixels plain(pixRemoveColormap(Pixels(pix), REMOVE_CMAP_BASED_ON_SRC));
  return opaque(plain);
}

std::string first_line_with(std::string_view text, std::initializer_list<std::string_view> words) {
  for (std::size_t start = 0; start < text.size();) {
    const std::string_view line = text.substr(start, text.find('\n', start) - start);
    const auto is_in_it = [&](std::string_view word) { return line.find(word) != line.npos; };
    if (std::ranges::any_of(words, is_in_it)) return std::string(line);
    start += line.size() + 1;
  }
  return {};
}

// Poppler is a program of its own, since its licence is the GPL.
DecodedPage draw_pdf_page(const Job& job, bool in_colour) {
  constexpr int not_found = 127;
  const int picture = memfd_create("picture", 0);
  const int messages = memfd_create("messages", 0);
  const std::string page = std::to_string(job.page);
  const std::string side = std::to_string(job.side);
  const pid_t child = picture < 0 || messages < 0 ? -1 : fork();
  if (child < 0) throw Failure(ocr_protocol::failed, "pdftoppm cannot be started");
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(picture, STDOUT_FILENO);
    dup2(messages, STDERR_FILENO);
    // By that name it gets a position of its own in the file, which other pages share.
    execlp("pdftoppm", "pdftoppm", "-f", page.c_str(), "-l", page.c_str(), "-scale-to",
           side.c_str(), "-cropbox", "/proc/self/fd/0", in_colour ? nullptr : "-gray", nullptr);
    _exit(not_found);
  }
  int status = 0;
  waitpid(child, &status, 0);
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU) raise(SIGXCPU);
  if (WIFEXITED(status) && WEXITSTATUS(status) == not_found) {
    throw Failure(ocr_protocol::not_installed,
                  "OCR of a PDF needs the program pdftoppm; install the package poppler-utils");
  }
  const std::string_view said = mapped(messages);
  const std::string_view bytes = mapped(picture);
  PIX* pix = status == 0 ? pixReadMemPnm(data_of(bytes), bytes.size()) : nullptr;
  munmap(const_cast<char*>(bytes.data()), bytes.size());
  close(picture);
  if (pix == nullptr) {
    const std::string error = first_line_with(said, {"Error"});
    throw Failure(ocr_protocol::failed,
                  "pdftoppm cannot draw it" + (error.empty() ? "" : ": " + error));
  }
  // It also complains of what it has mended, and of fonts. Stray bytes in a JPEG cost no pixel.
  return {Pixels(pix),
          first_line_with(said, {"premature end", "bad Huffman", "CCITTFax", "JBIG2", "JPX",
                                 "flate stream", "LZW", "DCT", "Bad image", "XObject"})};
}

}  // namespace

DecodedPage decode_page(const Job& job, bool in_colour) {
  if (job.side != 0) return draw_pdf_page(job, in_colour);
  constexpr std::size_t longest_signature = 12;
  const std::string_view bytes = mapped(STDIN_FILENO);
  l_int32 format = IFF_UNKNOWN;
  if (bytes.size() >= longest_signature) findFileFormatBuffer(data_of(bytes), &format);
  return {decode_picture(bytes, format, job), {}};
}

}  // namespace verbatim::recognizer
