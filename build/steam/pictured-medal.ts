/** What the renderer hands to the export. The two pictures are SVG. */
export interface PicturedMedal {
  id: string;
  name: string;
  about: string;
  secret: boolean;
  earned: string;
  locked: string;
}
