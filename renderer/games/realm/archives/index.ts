export type { ArchivedMap } from "#games/realm/archive/archived-map";
export { ArchivesGallery } from "./gallery";
export { MapPicture } from "./map-picture";
export { useArchives } from "./use-archives";
export { Victory } from "./victory";
