// tool SOURCE PACK: succeeds if the installed importer and the installed command agree.
#include <celdye/import.hpp>
#include <celdye/pack.hpp>

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    return celdye::makePack(*celdye::importAsset(argv[1])) == celdye::makePack(*celdye::loadPack(argv[2])) ? 0 : 1;
}
