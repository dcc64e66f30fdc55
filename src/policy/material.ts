/** Text that strangers or programs wrote. It reaches the brief only as data. */
export interface Material {
  /** Proffer's own words for what it is. */
  label: string;
  text: string;
}
