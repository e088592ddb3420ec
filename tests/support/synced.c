/* Preloaded, this copies each file to $SYNCED as it is synced: all that a power cut would leave. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

int fsync(int fd) {
  char link[64], path[4096] = "", copy[8192], whole[8192];
  struct stat status;
  off_t from = 0;
  snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
  if (fstat(fd, &status) || !S_ISREG(status.st_mode)) return 0;
  if (readlink(link, path, sizeof path - 1) < 0) return -1;
  if (strstr(path, "-journal")) return 0; /* Deleting it is not seen here. */
  snprintf(copy, sizeof copy, "%s/part", getenv("SYNCED"));
  snprintf(whole, sizeof whole, "%s%s", getenv("SYNCED"), strrchr(path, '/'));
  int out = open(copy, O_WRONLY | O_CREAT | O_TRUNC, 0600);
  if (sendfile(out, fd, &from, status.st_size) != status.st_size) return -1;
  close(out);
  return rename(copy, whole);
}

int fdatasync(int fd) { return fsync(fd); }
