import type { Post } from '../io/github/threads.js'
import type { Marker } from '../report/post.js'

/** A post whose marker counts, since Listkeeper or a maintainer wrote it. */
export type PostWithMarker = Post & { marker: Marker }
