"""`conan create .` packages celdye's libraries and its command."""
import re
from pathlib import Path

from conan import ConanFile
from conan.tools.build import check_min_cppstd
from conan.tools.cmake import CMake, CMakeDeps, CMakeToolchain, cmake_layout
from conan.tools.gnu import PkgConfigDeps


class Celdye(ConanFile):
    name = "celdye"
    description = "Layered pixel art as modular characters for SFML"
    license = "MIT"
    package_type = "library"
    settings = "os", "arch", "compiler", "build_type"
    options = {name: [True, False] for name in ("shared", "sfml", "importer", "flash")}
    default_options = {"shared": False, "sfml": True, "importer": True, "flash": False}
    exports_sources = ("CMakeLists.txt", "LICENSE", "cmake/*", "docs/*", "importer/*", "layouts/*", "runtime/*",
                       "shaders/*", "tools/*", "!*/node_modules/*")

    def set_version(self):
        project = Path(self.recipe_folder, "CMakeLists.txt").read_text()
        self.version = re.search(r"project\(celdye VERSION (\S+)", project)[1]

    def requirements(self):
        if self.options.sfml:
            self.requires("sfml/[>=2.5 <4]", transitive_headers=True, transitive_libs=True)
        if self.options.importer:
            for library in ("cli11/[^2.1]", "fmt/[>=9]", "giflib/[>=5.2]", "libdeflate/[^1.14]", "libspng/[~0.7]",
                            "libwebp/[^1.2]", "libzip/[^1.7]", "nlohmann_json/[^3.11]", "pugixml/[^1.13]",
                            "stb/cci.20240531", "utf8proc/[^2.8]"):
                self.requires(library)
            if self.options.flash:
                self.requires("cairo/[^1.16]")
                self.requires("xz_utils/[^5.4]")

    def build_requirements(self):
        if self.options.importer:
            self.tool_requires("pkgconf/[>=1.8]")

    def validate(self):
        check_min_cppstd(self, 20)

    def layout(self):
        cmake_layout(self)

    def generate(self):
        toolchain = CMakeToolchain(self)
        toolchain.cache_variables.update(
            CELDYE_SFML=bool(self.options.sfml), CELDYE_IMPORTER=bool(self.options.importer),
            CELDYE_FLASH=bool(self.options.flash), CELDYE_STUDIO=False, CELDYE_FETCH=False, CELDYE_SAMPLES=False,
            CELDYE_TESTS=False, CMAKE_UNITY_BUILD=True)
        toolchain.generate()
        CMakeDeps(self).generate()
        PkgConfigDeps(self).generate()

    def build(self):
        cmake = CMake(self)
        cmake.configure()
        cmake.build()

    def package(self):
        CMake(self).install()

    def package_info(self):
        # celdye's own CMake package stays in charge, since it brings celdye_add_pack.
        self.cpp_info.set_property("cmake_find_mode", "none")
        self.cpp_info.builddirs = ["lib/cmake/celdye"]
