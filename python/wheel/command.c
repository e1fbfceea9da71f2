// The command `verbatim` that pip installs. It becomes the program in the package.
//
// The program finds its libraries by relative paths, so it cannot leave the package, and an entry
// point in Python would take several times as long to start as the program takes for a short file.
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { cannot_read = 4 };  // The program's exit code for that.

// Where installers put packages, seen from where they put commands.
static const char* const package_folders[] = {
    "../lib/" VERBATIM_PYTHON "/site-packages",    // A virtual environment, conda, --user
    "../lib64/" VERBATIM_PYTHON "/site-packages",  // Fedora, SUSE
    "../lib/" VERBATIM_PYTHON "/dist-packages",    // Debian, Ubuntu
    "..",                                          // --target
};

static int fail(const char* what, const char* cause) {
  fprintf(stderr, "verbatim: %s: %s\n", what, cause);
  return cannot_read;
}

int main(int count, char** words) {
  (void)count;
  char folder[PATH_MAX] = "";
  if (readlink("/proc/self/exe", folder, sizeof folder - 1) < 0) {
    return fail("/proc/self/exe", strerror(errno));
  }
  *strrchr(folder, '/') = '\0';

  for (size_t i = 0; i < sizeof package_folders / sizeof *package_folders; ++i) {
    char program[2 * PATH_MAX];
    snprintf(program, sizeof program, "%s/%s/verbatim/bin/verbatim", folder, package_folders[i]);
    execv(program, words);
    if (errno != ENOENT && errno != ENOTDIR) return fail(program, strerror(errno));
  }
  return fail(folder, "the package is not installed beside this folder; try python -m verbatim");
}
