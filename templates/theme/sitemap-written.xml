<?xml version="1.0" encoding="UTF-8"?>
{#- The home page and the pages that people wrote. site/sitemap.py lists the generated folders.
    MkDocs lists files that have a page, and Zensical lists the pages. #}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for item in pages %}{% set listed = item.page or item %}
{%- if listed.canonical_url and listed.url[:7] != "errors/" and listed.url[:5] != "tags/" and listed.url[:12] != "backgrounds/" and listed.url[:6] != "names/" %}
<url><loc>{{ listed.canonical_url | replace("&", "&amp;") }}</loc></url>
{%- endif %}{% endfor %}
</urlset>
