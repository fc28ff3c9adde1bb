/* Includes Preact (MIT) and htm (Apache-2.0): see /static/vendor/README.md */
var Qo="button, a, summary, label, input, select, textarea",Ra="select, textarea, input:not([type=checkbox], [type=file])",Zo=({x:e,y:t})=>document.elementsFromPoint(e,t).find(o=>o.matches(Qo));function en(){let e=Object.assign(document.createElement("div"),{className:"tap-shield"}),t,o;function n(){clearTimeout(o),o=setTimeout(()=>e.remove(),350)}function a(){Object.assign(e.style,{left:`${t.x}px`,top:`${t.y}px`}),(document.querySelector("dialog[open]")??document.body).append(e),n()}function s({target:c,detail:p,clientX:d,clientY:m}){let $=p===0,h=c===e?r({x:d,y:m}):c.closest(Qo);$||!h||h.matches(Ra)||(t={x:d,y:m,control:h,under:h,words:h.textContent,at:performance.now()},a(),c===e&&h.click())}let r=c=>t?.control.matches("[data-repeats]")&&Zo(c)===t.control&&t.control;function l(){if(!t||performance.now()-t.at>3e3)return;let c=Zo(t),p=c?.textContent;c===t.under&&p===t.words||(Object.assign(t,{under:c,words:p}),(c||e.isConnected)&&a())}addEventListener("click",s,{capture:!0}),addEventListener("pointerdown",({target:c})=>c===e||(t=null),{capture:!0}),e.addEventListener("pointerdown",()=>clearTimeout(o)),e.addEventListener("mousedown",c=>c.preventDefault());for(let c of["pointerup","pointercancel"])addEventListener(c,n);let u={subtree:!0,childList:!0,characterData:!0,attributeFilter:["open","hidden"]};new MutationObserver(l).observe(document.body,u)}var on=function(e,t,o,n){var a;t[0]=0;for(var s=1;s<t.length;s++){var r=t[s++],l=t[s]?(t[0]|=r?1:2,o[t[s++]]):t[++s];r===3?n[0]=l:r===4?n[1]=Object.assign(n[1]||{},l):r===5?(n[1]=n[1]||{})[t[++s]]=l:r===6?n[1][t[++s]]+=l+"":r?(a=e.apply(l,on(e,l,o,["",null])),n.push(a),l[0]?t[0]|=2:(t[s-2]=0,t[s]=a)):n.push(l)}return n},tn=new Map;function nn(e){var t=tn.get(this);return t||(t=new Map,tn.set(this,t)),(t=on(this,t.get(e)||(t.set(e,t=(function(o){for(var n,a,s=1,r="",l="",u=[0],c=function(m){s===1&&(m||(r=r.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?u.push(0,m,r):s===3&&(m||r)?(u.push(3,m,r),s=2):s===2&&r==="..."&&m?u.push(4,m,0):s===2&&r&&!m?u.push(5,0,!0,r):s>=5&&((r||!m&&s===5)&&(u.push(s,0,r,a),s=6),m&&(u.push(s,m,0,a),s=6)),r=""},p=0;p<o.length;p++){p&&(s===1&&c(),c(p));for(var d=0;d<o[p].length;d++)n=o[p][d],s===1?n==="<"?(c(),u=[u],s=3):r+=n:s===4?r==="--"&&n===">"?(s=1,r=""):r=n+r[0]:l?n===l?l="":r+=n:n==='"'||n==="'"?l=n:n===">"?(c(),s=1):s&&(n==="="?(s=5,a=r,r=""):n==="/"&&(s<5||o[p][d+1]===">")?(c(),s===3&&(u=u[0]),s=u,(u=u[0]).push(2,0,s),s=0):n===" "||n==="	"||n===`
`||n==="\r"?(c(),s=2):r+=n),s===3&&r==="!--"&&(s=4,u=u[0])}return c(),u})(e)),t),arguments,[])).length>1?t:t[0]}var rt,T,cn,Pa,le,sn,un,mn,Kt,et,Ie,pn,Xt,Yt,Jt,La,nt={},st=[],Ia=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,it=Array.isArray;function oe(e,t){for(var o in t)e[o]=t[o];return e}function Zt(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function Qt(e,t,o){var n,a,s,r={};for(s in t)s=="key"?n=t[s]:s=="ref"?a=t[s]:r[s]=t[s];if(arguments.length>2&&(r.children=arguments.length>3?rt.call(arguments,2):o),typeof e=="function"&&e.defaultProps!=null)for(s in e.defaultProps)r[s]===void 0&&(r[s]=e.defaultProps[s]);return tt(e,r,n,a,null)}function tt(e,t,o,n,a){var s={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:a??++cn,__i:-1,__u:0};return a==null&&T.vnode!=null&&T.vnode(s),s}function lt(e){return e.children}function ot(e,t){this.props=e,this.context=t}function de(e,t){if(t==null)return e.__?de(e.__,e.__i+1):null;for(var o;t<e.__k.length;t++)if((o=e.__k[t])!=null&&o.__e!=null)return o.__e;return typeof e.type=="function"?de(e):null}function Fa(e){if(e.__P&&e.__d){var t=e.__v,o=t.__e,n=[],a=[],s=oe({},t);s.__v=t.__v+1,T.vnode&&T.vnode(s),eo(e.__P,s,t,e.__n,e.__P.namespaceURI,32&t.__u?[o]:null,n,o??de(t),!!(32&t.__u),a),s.__v=t.__v,s.__.__k[s.__i]=s,_n(n,s,a),t.__e=t.__=null,s.__e!=o&&dn(s)}}function dn(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),dn(e)}function an(e){(!e.__d&&(e.__d=!0)&&le.push(e)&&!at.__r++||sn!=T.debounceRendering)&&((sn=T.debounceRendering)||un)(at)}function at(){try{for(var e,t=1;le.length;)le.length>t&&le.sort(mn),e=le.shift(),t=le.length,Fa(e)}finally{le.length=at.__r=0}}function $n(e,t,o,n,a,s,r,l,u,c,p){var d,m,$,h,_,b,k=n&&n.__k||st,v=t.length;for(u=Ba(o,t,k,u,v),d=0;d<v;d++)($=o.__k[d])!=null&&(m=$.__i!=-1&&k[$.__i]||nt,$.__i=d,b=eo(e,$,m,a,s,r,l,u,c,p),h=$.__e,$.ref&&m.ref!=$.ref&&(m.ref&&to(m.ref,null,$),p.push($.ref,$.__c||h,$)),_==null&&h!=null&&(_=h),4&$.__u?(u=fn($,u,e),m.__e&&(m.__e=null)):typeof $.type=="function"&&b!==void 0?u=b:h&&(u=h.nextSibling),$.__u&=-7);return o.__e=_,u}function Ba(e,t,o,n,a){var s,r,l,u,c,p=o.length,d=p,m=0;for(e.__k=new Array(a),s=0;s<a;s++)(r=t[s])!=null&&typeof r!="boolean"&&typeof r!="function"?(typeof r=="string"||typeof r=="number"||typeof r=="bigint"||r.constructor==String?r=e.__k[s]=tt(null,r,null,null,null):it(r)?r=e.__k[s]=tt(lt,{children:r},null,null,null):r.constructor===void 0&&r.__b>0?r=e.__k[s]=tt(r.type,r.props,r.key,r.ref?r.ref:null,r.__v):e.__k[s]=r,u=s+m,r.__=e,r.__b=e.__b+1,l=null,(c=r.__i=Da(r,o,u,d))!=-1&&(d--,(l=o[c])&&(l.__u|=2)),l==null||l.__v==null?(c==-1&&(a>p?m--:a<p&&m++),typeof r.type!="function"&&(r.__u|=4)):c!=u&&(c==u-1?m--:c==u+1?m++:(c>u?m--:m++,r.__u|=4))):e.__k[s]=null;if(d)for(s=0;s<p;s++)(l=o[s])!=null&&(2&l.__u)==0&&(l.__e==n&&(n=de(l)),gn(l,l));return n}function fn(e,t,o){var n,a;if(typeof e.type=="function"){for(n=e.__k,a=0;n&&a<n.length;a++)n[a]&&(n[a].__=e,t=fn(n[a],t,o));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=de(e)),t=o.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=null&&t.nodeType==8);return t}function Da(e,t,o,n){var a,s,r,l=e.key,u=e.type,c=t[o],p=c!=null&&(2&c.__u)==0;if(c===null&&l==null||p&&l==c.key&&u==c.type)return o;if(n>(p?1:0)){for(a=o-1,s=o+1;a>=0||s<t.length;)if((c=t[r=a>=0?a--:s++])!=null&&(2&c.__u)==0&&l==c.key&&u==c.type)return r}return-1}function rn(e,t,o){t[0]=="-"?e.setProperty(t,o??""):e[t]=o==null?"":typeof o!="number"||Ia.test(t)?o:o+"px"}function Qe(e,t,o,n,a){var s,r;e:if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)for(t in n)o&&t in o||rn(e.style,t,"");if(o)for(t in o)n&&o[t]==n[t]||rn(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")s=t!=(t=t.replace(pn,"$1")),r=t.toLowerCase(),t=r in e||t=="onFocusOut"||t=="onFocusIn"?r.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+s]=o,o?n?o[Ie]=n[Ie]:(o[Ie]=Xt,e.addEventListener(t,s?Jt:Yt,s)):e.removeEventListener(t,s?Jt:Yt,s);else{if(a=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=o??"";break e}catch{}typeof o=="function"||(o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o))}}function ln(e){return function(t){if(this.l){var o=this.l[t.type+e];if(t[et]==null)t[et]=Xt++;else if(t[et]<o[Ie])return;return o(T.event?T.event(t):t)}}}function eo(e,t,o,n,a,s,r,l,u,c){var p,d,m,$,h,_,b,k,v,I,q,ee,re,zt,be,te,Y=t.type;if(t.constructor!==void 0)return null;128&o.__u&&(u=!!(32&o.__u),s=[l=t.__e=o.__e]),(p=T.__b)&&p(t);e:if(typeof Y=="function"){d=r.length;try{if(v=t.props,I=Y.prototype&&Y.prototype.render,q=(p=Y.contextType)&&n[p.__c],ee=p?q?q.props.value:p.__:n,o.__c?k=(m=t.__c=o.__c).__=m.__E:(I?t.__c=m=new Y(v,ee):(t.__c=m=new ot(v,ee),m.constructor=Y,m.render=Wa),q&&q.sub(m),m.state||(m.state={}),m.__n=n,$=m.__d=!0,m.__h=[],m._sb=[]),I&&m.__s==null&&(m.__s=m.state),I&&Y.getDerivedStateFromProps!=null&&(m.__s==m.state&&(m.__s=oe({},m.__s)),oe(m.__s,Y.getDerivedStateFromProps(v,m.__s))),h=m.props,_=m.state,m.__v=t,$)I&&Y.getDerivedStateFromProps==null&&m.componentWillMount!=null&&m.componentWillMount(),I&&m.componentDidMount!=null&&m.__h.push(m.componentDidMount);else{if(I&&Y.getDerivedStateFromProps==null&&v!==h&&m.componentWillReceiveProps!=null&&m.componentWillReceiveProps(v,ee),t.__v==o.__v||!m.__e&&m.shouldComponentUpdate!=null&&m.shouldComponentUpdate(v,m.__s,ee)===!1){t.__v!=o.__v&&(m.props=v,m.state=m.__s,m.__d=!1),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(ie){ie&&(ie.__=t)}),st.push.apply(m.__h,m._sb),m._sb=[],m.__h.length&&r.push(m),l=de(o);break e}m.componentWillUpdate!=null&&m.componentWillUpdate(v,m.__s,ee),I&&m.componentDidUpdate!=null&&m.__h.push(function(){m.componentDidUpdate(h,_,b)})}if(m.context=ee,m.props=v,m.__P=e,m.__e=!1,re=T.__r,zt=0,I)m.state=m.__s,m.__d=!1,re&&re(t),p=m.render(m.props,m.state,m.context),st.push.apply(m.__h,m._sb),m._sb=[];else do m.__d=!1,re&&re(t),p=m.render(m.props,m.state,m.context),m.state=m.__s;while(m.__d&&++zt<25);m.state=m.__s,m.getChildContext!=null&&(n=oe(oe({},n),m.getChildContext())),I&&!$&&m.getSnapshotBeforeUpdate!=null&&(b=m.getSnapshotBeforeUpdate(h,_)),be=p!=null&&p.type===lt&&p.key==null?bn(p.props.children):p,l=$n(e,it(be)?be:[be],t,o,n,a,s,r,l,u,c),m.base=t.__e,t.__u&=-161,m.__h.length&&r.push(m),k&&(m.__E=m.__=null)}catch(ie){if(r.length=d,t.__v=null,u||s!=null){if(ie.then){for(t.__u|=u?160:128;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;s!=null&&(s[s.indexOf(l)]=null),t.__e=l}else if(s!=null)for(te=s.length;te--;)Zt(s[te])}else t.__e=o.__e;t.__k==null&&(t.__k=o.__k||[]),ie.then||hn(t),T.__e(ie,t,o)}}else s==null&&t.__v==o.__v?(t.__k=o.__k,t.__e=o.__e):l=t.__e=Ua(o.__e,t,o,n,a,s,r,u,c);return(p=T.diffed)&&p(t),128&t.__u?void 0:l}function hn(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(hn))}function _n(e,t,o){for(var n=0;n<o.length;n++)to(o[n],o[++n],o[++n]);T.__c&&T.__c(t,e),e.some(function(a){try{e=a.__h,a.__h=[],e.some(function(s){s.call(a)})}catch(s){T.__e(s,a.__v)}})}function bn(e){return typeof e!="object"||e==null||e.__b>0?e:it(e)?e.map(bn):e.constructor!==void 0?null:oe({},e)}function Ua(e,t,o,n,a,s,r,l,u){var c,p,d,m,$,h,_,b=o.props||nt,k=t.props,v=t.type;if(v=="svg"?a="http://www.w3.org/2000/svg":v=="math"?a="http://www.w3.org/1998/Math/MathML":a||(a="http://www.w3.org/1999/xhtml"),s!=null){for(c=0;c<s.length;c++)if(($=s[c])&&"setAttribute"in $==!!v&&(v?$.localName==v:$.nodeType==3)){e=$,s[c]=null;break}}if(e==null){if(v==null)return document.createTextNode(k);e=document.createElementNS(a,v,k.is&&k),l&&(T.__m&&T.__m(t,s),l=!1),s=null}if(v==null)b===k||l&&e.data==k||(e.data=k);else{if(s=v=="textarea"&&k.defaultValue!=null?null:s&&rt.call(e.childNodes),!l&&s!=null)for(b={},c=0;c<e.attributes.length;c++)b[($=e.attributes[c]).name]=$.value;for(c in b)$=b[c],c=="dangerouslySetInnerHTML"?d=$:c=="children"||c in k||c=="value"&&"defaultValue"in k||c=="checked"&&"defaultChecked"in k||Qe(e,c,null,$,a);for(c in k)$=k[c],c=="children"?m=$:c=="dangerouslySetInnerHTML"?p=$:c=="value"?h=$:c=="checked"?_=$:l&&typeof $!="function"||b[c]===$||Qe(e,c,$,b[c],a);if(p)l||d&&(p.__html==d.__html||p.__html==e.innerHTML)||(e.innerHTML=p.__html),t.__k=[];else if(d&&(e.innerHTML=""),$n(t.type=="template"?e.content:e,it(m)?m:[m],t,o,n,v=="foreignObject"?"http://www.w3.org/1999/xhtml":a,s,r,s?s[0]:o.__k&&de(o,0),l,u),s!=null)for(c=s.length;c--;)Zt(s[c]);l&&v!="textarea"||(c="value",v=="progress"&&h==null?e.removeAttribute("value"):h!=null&&(h!==e[c]||v=="progress"&&!h||v=="option"&&h!=b[c])&&Qe(e,c,h,b[c],a),c="checked",_!=null&&_!=e[c]&&Qe(e,c,_,b[c],a))}return e}function to(e,t,o){try{if(typeof e=="function"){var n=typeof e.__u=="function";n&&e.__u(),n&&t==null||(e.__u=e(t))}else e.current=t}catch(a){T.__e(a,o)}}function gn(e,t,o){var n,a;if(T.unmount&&T.unmount(e),(n=e.ref)&&(n.current&&n.current!=e.__e||to(n,null,t)),(n=e.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(s){T.__e(s,t)}n.base=n.__P=n.__n=null}if(n=e.__k)for(a=0;a<n.length;a++)n[a]&&gn(n[a],t,o||typeof e.type!="function");o||Zt(e.__e),e.__c=e.__=e.__e=void 0}function Wa(e,t,o){return this.constructor(e,o)}function vn(e,t,o){var n,a,s,r;t==document&&(t=document.documentElement),T.__&&T.__(e,t),a=(n=typeof o=="function")?null:o&&o.__k||t.__k,s=[],r=[],eo(t,e=(!n&&o||t).__k=Qt(lt,null,[e]),a||nt,nt,t.namespaceURI,!n&&o?[o]:a?null:t.firstChild?rt.call(t.childNodes):null,s,!n&&o?o:a?a.__e:t.firstChild,n,r),_n(s,e,r),e.props.children=null}rt=st.slice,T={__e:function(e,t,o,n){for(var a,s,r;t=t.__;)if((a=t.__c)&&!a.__)try{if((s=a.constructor)&&s.getDerivedStateFromError!=null&&(a.setState(s.getDerivedStateFromError(e)),r=a.__d),a.componentDidCatch!=null&&(a.componentDidCatch(e,n||{}),r=a.__d),r)return a.__E=a}catch(l){e=l}throw e}},cn=0,Pa=function(e){return e!=null&&e.constructor===void 0},ot.prototype.setState=function(e,t){var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=oe({},this.state),typeof e=="function"&&(e=e(oe({},o),this.props)),e&&oe(o,e),e!=null&&this.__v&&(t&&this._sb.push(t),an(this))},ot.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),an(this))},ot.prototype.render=lt,le=[],un=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,mn=function(e,t){return e.__v.__b-t.__v.__b},at.__r=0,Kt=Math.random().toString(8),et="__d"+Kt,Ie="__a"+Kt,pn=/(PointerCapture)$|Capture$/i,Xt=0,Yt=ln(!1),Jt=ln(!0),La=0;var ce,R,oo,yn,ut=0,On=[],D=T,wn=D.__b,xn=D.__r,kn=D.diffed,Sn=D.__c,Cn=D.unmount,En=D.__;function ge(e,t){D.__h&&D.__h(R,e,ut||t),ut=0;var o=R.__H||(R.__H={__:[],__h:[]});return e>=o.__.length&&o.__.push({}),o.__[e]}function g(e){return ut=1,ja(Nn,e)}function ja(e,t,o){var n=ge(ce++,2);if(n.t=e,!n.__c&&(n.__=[o?o(t):Nn(void 0,t),function(l){var u=n.__N?n.__N[0]:n.__[0],c=n.t(u,l);u!==c&&(n.__N=[c,n.__[1]],n.__c.setState({}))}],n.__c=R,!R.__f)){var a=function(l,u,c){if(!n.__c.__H)return!0;var p=!1,d=n.__c.props!==l;if(n.__c.__H.__.some(function($){if($.__N){p=!0;var h=$.__[0];$.__=$.__N,$.__N=void 0,h!==$.__[0]&&(d=!0)}}),s){var m=s.call(this,l,u,c);return p?m||d:m}return!p||d};R.__f=!0;var s=R.shouldComponentUpdate,r=R.componentWillUpdate;R.componentWillUpdate=function(l,u,c){if(this.__e){var p=s;s=void 0,a(l,u,c),s=p}r&&r.call(this,l,u,c)},R.shouldComponentUpdate=a}return n.__N||n.__}function S(e,t){var o=ge(ce++,3);!D.__s&&so(o.__H,t)&&(o.__=e,o.u=t,R.__H.__h.push(o))}function Mn(e,t){var o=ge(ce++,4);!D.__s&&so(o.__H,t)&&(o.__=e,o.u=t,R.__h.push(o))}function C(e){return ut=5,ne(function(){return{current:e}},[])}function ne(e,t){var o=ge(ce++,7);return so(o.__H,t)&&(o.__=e(),o.__H=t,o.__h=e),o.__}function An(e){var t=ge(ce++,10),o=g();return t.__=e,R.componentDidCatch||(R.componentDidCatch=function(n,a){t.__&&t.__(n,a),o[1](n)}),[o[0],function(){o[1](void 0)}]}function ve(){var e=ge(ce++,11);if(!e.__){for(var t=R.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var o=t.__m||(t.__m=[0,0]);e.__="P"+o[0]+"-"+o[1]++}return e.__}function Ha(){for(var e;e=On.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(ct),t.__h.some(no),t.__h=[]}catch(o){t.__h=[],D.__e(o,e.__v)}}}D.__b=function(e){R=null,wn&&wn(e)},D.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),En&&En(e,t)},D.__r=function(e){xn&&xn(e),ce=0;var t=(R=e.__c).__H;t&&(oo===R?(t.__h=[],R.__h=[],t.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(t.__h.some(ct),t.__h.some(no),t.__h=[],ce=0)),oo=R},D.diffed=function(e){kn&&kn(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(On.push(t)!==1&&yn===D.requestAnimationFrame||((yn=D.requestAnimationFrame)||qa)(Ha)),t.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),oo=R=null},D.__c=function(e,t){t.some(function(o){try{o.__h.some(ct),o.__h=o.__h.filter(function(n){return!n.__||no(n)})}catch(n){t.some(function(a){a.__h&&(a.__h=[])}),t=[],D.__e(n,o.__v)}}),Sn&&Sn(e,t)},D.unmount=function(e){Cn&&Cn(e);var t,o=e.__c;o&&o.__H&&(o.__H.__.some(function(n){try{ct(n)}catch(a){t=a}}),o.__H=void 0,t&&D.__e(t,o.__v))};var Tn=typeof requestAnimationFrame=="function";function qa(e){var t,o=function(){clearTimeout(n),Tn&&cancelAnimationFrame(t),setTimeout(e)},n=setTimeout(o,35);Tn&&(t=requestAnimationFrame(o))}function ct(e){var t=R,o=e.__c;typeof o=="function"&&(e.__c=void 0,o()),R=t}function no(e){var t=R;e.__c=e.__(),R=t}function so(e,t){return!e||e.length!==t.length||t.some(function(o,n){return o!==e[n]})}function Nn(e,t){return typeof t=="function"?t(e):t}var i=nn.bind(Qt);var j=(e,t,o=`${t}s`)=>`${e.toLocaleString("en")} ${e===1?t:o}`,se=(e,t,o=`${t}s`)=>e?j(e,t,o):`No ${o}`,V=e=>se(e,"die","dice"),ao=e=>j(e,"bonus die","bonus dice");var Ga={resolve:"tests Resolve",stamina:"tests Stamina",resist:"resists",reclaim:"fishes for a stone"},Fe=e=>`${Math.round(e*100)}%`,Be=e=>e==="success"||e==="critical";var mt=(e,t)=>e.players.find(({player:o})=>o===t),De=(e,{player:t,move:o})=>`${mt(e,t).name} ${Ga[o]}`;function Ue({sank:e,overflowed:t}){return e?t?"The Boat has sunk, and the Vessel has overflowed.":"The Boat has sunk.":t?"The Vessel has overflowed.":""}function Rn(e){let{consequences:t,resistible:o,reclaimer:n,last:a}=e;return n?`An extra benefit, and ${mt(e,n).name} may try for a stone.`:!t||a.move==="reclaim"?"":`${se(t,"consequence")}.${o?" Another player may resist one with a stone.":""}`}function Pn({bet:e,afloat:t,sunk:o}){let n=t>=e?", won":o?", lost":"";return`Bet ${e}${n} \xB7 ${o?`sank after ${t}`:`${t} afloat`}`}function pt(e){return e?`Overflow. ${`The water is ${Fe(e.water)} of the way to the rim, and the Boat ${Fe(e.boat)} of the way to sinking.`} ${Ue(e)}`.trim():"Overflow. No game yet."}var dt=e=>e[0].toUpperCase()+e.slice(1),Ln=e=>e.filter(Boolean).map(t=>/[.!?…]$/.test(t)?t:`${t}.`).join(" "),$t=e=>e.mode==="overflow"?pt(e.overflow):Ln([e.label,e.detail,V(e.dice),e.paused&&"Paused"]),Va=(e,t)=>["watch","scale","mode"].includes(e.kind)&&!e.detail&&(e.name??e.text)===t.label,In=e=>Ln(e.news.items.filter(t=>!Va(t,e)).map(t=>t.text));var ft=new Map,We=null;function Fn({campaign_id:e,campaign:t,campaigns:o}){We=Object.assign(ft.get(e)??{waiting:new Map},{name:t}),ft.set(e,We);for(let[n,a]of ft)o.includes(a.name)||ft.delete(n)}function Bn(e,t){let[o,n]=ne(()=>[We,We?.waiting.get(e)??{value:t}],[]),[,a]=g();Mn(()=>(o?.waiting.delete(e),()=>e&&o!==We&&o?.waiting.set(e,n)),[]);function s(r){n.value=r(n.value),a({})}return[n.value,s]}function O(e,t){let[o,n]=Bn(t,{}),a={...e,...o};return{values:a,edits:o,edited:Object.keys(o).length>0,bind:s=>({value:a[s],onInput:({target:{value:r}})=>n(l=>({...l,[s]:r}))}),forget:()=>n(s=>Object.fromEntries(Object.entries(s).filter(([r,l])=>o[r]!==l)))}}function $e(e,t,o){let[n,a]=Bn(o,[]),s=(r,l)=>r.some(u=>t(u)===t(l));return[...e,...n.filter(r=>!s(e,r))].map(r=>({key:t(r),item:r,gone:!s(e,r),editing:s(n,r),edit:()=>a(l=>[...l,r]),close:()=>a(l=>l.filter(u=>t(u)!==t(r)))}))}var za=4e3,Ka=50,Dn=()=>{},P=e=>Dn({message:e});function Un(){let[e,t]=g(null);return Dn=t,S(()=>{if(!e)return;let o=setTimeout(()=>t(null),za+Ka*e.message.length);return()=>clearTimeout(o)},[e]),i`<div class="toasts" role="status">${e&&i`<p class="toast">${e.message}</p>`}</div>`}function w({title:e,aside:t,class:o="",children:n}){let a=ve();return i`<section class="card stack ${o}" aria-labelledby=${a}>
    <div class="card-head"><h2 id=${a}>${e}</h2>${t}</div>
    ${n}
  </section>`}var y=({label:e,hint:t,class:o="",children:n})=>i`<label class="field ${o}">
    <span>${e}</span>${n}${t&&i`<small>${t}</small>`}
  </label>`;function E({onSubmit:e,class:t="stack",children:o,...n}){let a=C(!1);async function s(r){if(r.preventDefault(),!a.current){a.current=!0;try{await e()}finally{a.current=!1}}}return i`<form class=${t} onSubmit=${s} ...${n}>${o}</form>`}var f=({class:e="",children:t,...o})=>i`<button type="button" class="button ${e}" ...${o}>${t}</button>`;function je({question:e,yes:t,onYes:o,onClose:n}){let a=C(),s=ve();S(()=>a.current.showModal(),[]);let r=()=>a.current.close();return i`<dialog ref=${a} class="card ask" aria-labelledby=${s} onClose=${n}>
    <p id=${s}>${e}</p>
    <div class="row even">
      <${f} onClick=${r}>Cancel<//>
      <${f} class="primary" onClick=${()=>(r(),o())}>${t}<//>
    </div>
  </dialog>`}function F({label:e,children:t,question:o="Are you sure?",yes:n,onConfirm:a,...s}){let[r,l]=g(!1);return i`<${f} ...${s} onClick=${()=>l(!0)}>${e??t}<//>
    ${r&&i`<${je} question=${o} yes=${n??e??t} onYes=${a}
      onClose=${()=>l(!1)} />`}`}function J({label:e,options:t,value:o,onChoose:n}){let a=ve();return i`<div class="field" role="group" aria-labelledby=${a}>
    <span id=${a}>${e}</span>
    <div class="choice">
      ${t.map(([s,r])=>i`<${f} aria-pressed=${s===o} onClick=${()=>n(s)}>${r}<//>`)}
    </div>
  </div>`}var H=({label:e,hint:t,on:o,onChange:n})=>i`<button type="button" class="switch" role="switch" aria-checked=${o} onClick=${()=>n(!o)}>
    <span>${e}${t&&i`<small>${t}</small>`}</span>
  </button>`,He=({path:e})=>i`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} /></svg>`;function ht(){let e=C();return S(()=>e.current?.focus(),[]),e}var _t=class extends Error{constructor(t,o,n){super(n),this.status=t,this.code=o}},Wn=e=>e instanceof Blob||typeof e=="string";function Ya(e,t){return e===void 0?{}:Wn(e)?{body:e}:{headers:{"Content-Type":"application/json",...t},body:JSON.stringify(e)}}async function ye(e,t,o,n=Wn(o)?12e4:8e3,a={}){let s,r;try{let c=AbortSignal.timeout(n);s=await fetch(t,{method:e,cache:"no-store",signal:c,...Ya(o,a)});let p=await s.text();r=s.headers.get("Content-Type")?.includes("json")?JSON.parse(p):null}catch{throw new _t(0,"offline","The box did not answer. Check that it is running.")}if(s.ok)return r;let{code:l="failed",message:u=`The box answered ${s.status}.`}=r?.error??{};throw new _t(s.status,l,u)}var X=e=>ye("GET",e),jn=e=>ye("GET",e,void 0,12e4),bt=(e,t)=>ye("PUT",e,t),z=(e,t)=>ye("POST",e,t),ue=e=>ye("DELETE",e);function Hn(e,t={},o=8e3,n={}){return ye("POST","/api/commands",{request_id:fe(),...t,type:e},o,n)}function fe(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}var Ja=JSON.parse(document.getElementById("preloaded").textContent),qe=e=>Ja[e]??null,qn=e=>[...e.querySelectorAll("[src^='/static/'], link[href^='/static/']")].map(t=>t.getAttribute("src")??t.getAttribute("href")).join(),Xa=qn(document);async function Gn(){let e=await fetch(location.pathname).then(t=>t.ok&&t.text()).catch(()=>null);e&&qn(new DOMParser().parseFromString(e,"text/html"))!==Xa&&location.reload()}var Vn=250,Za=3e3,zn=1500,Qa=8e3,er=2e4;function gt(e,{onMessage:t,onStatus:o=()=>{},probe:n}){let a=null,s=[],r=Vn,l=0,u=(_,b)=>s.push(setTimeout(b,_));function c(){s.forEach(clearTimeout),s=[]}function p(){l+=1,c(),a&&(a.onopen=a.onmessage=a.onclose=null,a.close(),a=null)}function d(){p(),a=new WebSocket(location.origin.replace(/^http/,"ws")+e),u(zn,()=>l>1&&o("offline")),u(Qa,m),a.onopen=()=>{c(),s.push(setInterval(()=>a.send(new Uint8Array(1)),er)),r=Vn,o("live"),l>1&&Gn()},a.onmessage=_=>t(JSON.parse(_.data)),a.onclose=m}async function m(){p();let _=l;u(zn,()=>o("offline"));let b=n&&await X(n).then(()=>!1,k=>k.status===401);_===l&&(c(),o(b?"unpaired":"offline"),!b&&(u(r,d),r=Math.min(r*2,Za)))}let $=new AbortController,h=(_,b)=>addEventListener(_,b,{signal:$.signal});return h("visibilitychange",()=>document.hidden||d()),h("pageshow",_=>_.persisted&&d()),h("online",d),h("offline",d),h("focus",()=>a||d()),d(),{send(_){return a?.readyState!==WebSocket.OPEN?!1:(a.send(JSON.stringify(_)),!0)},reopen:d,close(){$.abort(),p()}}}var vt="/api/gm/live",Kn="/api/gm/state",tr=1e4,or=3e3,nr=400,sr=2e3,ar="The box is out of reach, so that was not sent.",rr="The box was too slow to answer, so that was not sent.",ir="The box did not answer. See whether that happened before you try again.",lr=e=>new Promise(t=>setTimeout(t,e));async function cr(e,t,o,n){let a={request_id:fe(),...t},s=!1;for(;Date.now()<o;){try{return await Hn(e,a,or,{"Campaign-Id":n})}catch(r){if(r.status!==0)throw r}s=!0,await lr(nr)}throw Object.assign(new Error(s?ir:rr),{status:0})}function ur(e,t){let o,n=qe(vt),a=0,s=Promise.resolve(),r=gt(vt,{probe:Kn,onStatus(p){(o!=="unpaired"||p==="live")&&t(o=p)},onMessage(p){a+=1,e(n=p)}});qe(vt)||X(Kn).catch(p=>p.status===401&&!o&&t(o="unpaired"));function l(p,d){a!==d||JSON.stringify(p)===JSON.stringify(n)||(e(n=p),setTimeout(()=>a===d&&r.reopen(),sr))}async function u(p,d,m,$){let h=a;try{let _=await cr(p,d,m,$);return l(_.state,h),_}catch(_){return P(_.message),(_.status===0||_.status===401||_.code==="other_campaign")&&r.reopen(),null}}async function c(p,d={}){if(o==="offline")return P(ar),null;let m=Date.now()+tr,$=n.campaign_id;return s=s.then(()=>u(p,d,m,$)),s}return{send:c,reopen:r.reopen,close:r.close}}function Yn(){let[e,t]=g(qe(vt)),[o,n]=g("connecting"),a=ne(()=>ur(t,n),[]);return S(()=>a.close,[]),{view:e,status:o,...a}}var Jn="Pair a phone";var Xn={1:[[0,0]],2:[[1,-1],[-1,1]],3:[[1,-1],[-1,1],[0,0]],4:[[-1,-1],[1,1],[1,-1],[-1,1]],5:[[-1,-1],[1,1],[1,-1],[-1,1],[0,0]],6:[[-1,-1],[1,1],[1,-1],[-1,1],[-1,0],[1,0]]},Zn=[[[255,140,130],[255,200,120],[34,24,50]],[[255,226,130],[255,245,200],[16,36,50]],[[90,200,255],[200,240,255],[10,34,50]],[[255,120,90],[205,60,235],[32,16,50]],[[50,90,255],[120,150,255],[10,16,50]],[[105,70,245],[215,140,240],[22,12,50]]],Qn=[[[255,225,150],[255,225,150],[44,40,34]],[[255,225,150],[255,225,150],[46,38,28]],[[255,205,90],[255,185,60],[48,34,20]],[[255,175,50],[255,135,25],[50,28,14]],[[255,135,30],[255,80,20],[50,20,12]],[[255,90,25],[255,25,35],[50,10,12]]],es={delve:[[255,178,50],[255,92,10],[50,28,4]],minutes:[[40,235,215],[120,245,255],[6,46,44]],hours:[[90,235,70],[205,245,70],[22,48,8]],days:[[240,90,225],[255,150,190],[50,12,40]]},ro=[178,196,200],ts=[[58,64,66],[27,30,32]];var we=6,io={1:16.7,2:30.6,3:42.1,4:51.8,5:59.8,6:66.5},Ge={clock:"Tension Clock",pool:"Tension Pool",time:"Time Pool",overflow:"Overflow"},Ve={pool:[],time:["minutes","hours","days"],clock:["daily","delve"],overflow:[]},os={"An hour":1,"A night":8,"A day":24,"A week":144},ae={hours:1,days:24,weeks:144},yt=["conflict","scene","subplot","adventure"],wt=["1d8+1d12","2d10"],xe={common:[9,10,11,12,13],uncommon:[7,8,14,15],rare:[5,6,16,17],very_rare:[2,3,4,18,19,20]},ns={rarity:{common:"Common",uncommon:"Uncommon",rare:"Rare",very_rare:"Very Rare"},severity:{common:"Mild",uncommon:"Moderate",rare:"Major",very_rare:"Extreme"}},ss={resolve:["success","dropped","sank","overflowed","sank_and_overflowed","exhausted"],stamina:["success","critical","spilled","sank","overflowed","sank_and_overflowed","exhausted"],resist:["success","dropped","sank","overflowed","sank_and_overflowed"],reclaim:["success","dropped","spilled","sank","overflowed","sank_and_overflowed"]},ze={success:"Success",critical:"Critical",spilled:"Spilled",dropped:"Dropped",exhausted:"Empty glass",sank:"The Boat sank",overflowed:"Overflowed",sank_and_overflowed:"Sank and overflowed"},as={sank:"The characters are lost, and the world is saved.",overflowed:"The characters survive, and the world pays.",both:"The characters are lost, and the world pays.",null:"The Boat still floats, and the water holds."},rs=["tapered","straight","round"];var is={vessel:"",boat:"",boat_mass:"",vessel_shape:"tapered",boat_shape:"tapered",fill:"",stone:"",pour:"",players:4,stones:null,glass:"",resolve:50,salt:!1,aground_sinks:!0,length:"",units:null},lo=32e6,co=5242880,M=80,xt={Bowls:{boat_holds_g:{max:1e5},vessel_holds_g:{max:1e5},stone_g:{max:1e5},pour_g:{max:1e5}},Entrant:{name:{maxlength:80},stones:{min:0,max:99},bet:{min:1,max:99}},RandomTable:{name:{maxlength:80},formula:{maxlength:100},rows:{max:1e4}},Row:{text:{maxlength:4e3},low:{min:-1e6,max:1e6},high:{min:-1e6,max:1e6}},add:{count:{min:1,max:60}},add_and_roll:{count:{min:1,max:60}},add_artefact:{name:{maxlength:80},most:{min:1,max:99},charges:{min:0,max:99}},add_bar:{name:{maxlength:80},size:{min:1,max:100}},add_character:{name:{maxlength:80},points:{min:0,max:99}},add_effect:{name:{maxlength:80},amount:{min:1,max:999}},add_group_pool:{members:{max:50},name:{maxlength:80}},answer_roll:{faces:{max:6}},ask_break:{text:{maxlength:700}},ask_consent:{amount:{min:0,max:99}},award_experience:{amount:{min:1,max:1e6}},calibrate:{grams:{min:50,max:1e4}},configure:{watch_names:{max:6},watch_word:{maxlength:80}},configure_party_tension:{tension:{min:0,max:9999},reasons:{max:20},activities:{max:20}},configure_ready_pools:{least_per_move:{min:1,max:99},most_per_move:{min:1,max:99},capacity:{min:0,max:99},spend_cap:{min:1,max:99},per_adventure:{min:1,max:99}},consent:{amount:{min:0,max:99}},delete_campaign:{name:{maxlength:80}},edit_bar:{name:{maxlength:80},size:{min:1,max:100},marked:{min:0,max:100}},edit_character:{name:{maxlength:80},points:{min:0,max:99}},edit_complication:{text:{maxlength:4e3}},edit_effect:{name:{maxlength:80},amount:{min:1,max:999}},gain_tension:{amount:{min:1,max:99},reason:{maxlength:200}},mark_bar:{boxes:{min:1,max:100}},new_campaign:{name:{maxlength:80}},offer_break:{text:{maxlength:700},price:{min:0,max:99},bonus_dice:{min:0,max:10},answers:{maxlength:64}},open_campaign:{name:{maxlength:80}},overflow_test:{grams:{min:0,max:1e5}},pass_time:{minutes:{min:1,max:525600}},pick_activity:{activity:{maxlength:80}},push_plot:{dice:{min:0,max:10}},ready_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},ready_points:{amount:{min:1,max:99},purpose:{maxlength:80}},reclaim_stone:{grams:{min:0,max:1e5}},remove_place:{name:{maxlength:80}},remove_watch_set:{name:{maxlength:80}},rename_campaign:{name:{maxlength:80}},resist:{grams:{min:0,max:1e5}},roll_fortune:{dice:{min:0,max:10}},save_place:{name:{maxlength:80}},save_watch_set:{name:{maxlength:80}},set_calendar:{day_names:{max:6},month_names:{max:10},season_names:{max:4},year:{min:1,max:99999},month:{min:1,max:10},day:{min:1,max:36}},set_device:{brightness:{min:5,max:100},volume:{min:0,max:100}},set_dice:{count:{min:0,max:5}},set_place:{name:{maxlength:80}},spend_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},spend_points:{own:{min:0,max:99},shared:{min:0,max:99},purpose:{maxlength:80},special:{min:0,max:99}},start_overflow:{players:{max:12}},take_interlude:{advance:{max:50},activities:{max:20}},use_watch_set:{name:{maxlength:80}},weigh_move:{grams:{min:0,max:1e5}}};var mr=700,pr=[[/iPhone/,"iPhone"],[/iPad/,"iPad"],[/Android.*Mobile/,"Android phone"],[/Android/,"Android tablet"],[/Macintosh/,"Mac"],[/Windows/,"Windows PC"]],ls=()=>pr.find(([e])=>e.test(navigator.userAgent))?.[1]??"Browser",uo=({name:e})=>i`<b class="pairing-key ${e}">${e.toUpperCase()}</b>`;function dr({code:e}){let t=C();return S(()=>t.current.focus(),[e]),i`<h2 ref=${t} tabindex="-1">Your code <span class="pairing-code">${e}</span></h2>
    <ol>
      <li>On the box, hold <${uo} name="scale" /> for a second, and let go.</li>
      <li>Tap <${uo} name="add" /> to choose “${Jn}”.</li>
      <li>If the box shows ${e}, tap <${uo} name="roll" />.</li>
    </ol>
    <p class="muted">Another code is another phone's: tap SCALE until you see yours.</p>`}function mo({onPaired:e}){let[t,o]=g(ls),[n,a]=g(null),[s,r]=g("");function l(c){if(c.state==="paired")return e();c.code?r(""):n&&r(`The code ${n} has lapsed. Ask again.`),a(c.code)}return S(()=>{let c=new AbortController,{signal:p}=c,d;async function m(){try{let $=await X("/api/pairing");!p.aborted&&(n||$.state!=="unpaired")&&l($)}catch{n&&!p.aborted&&r("The box is not answering. Trying again\u2026")}clearTimeout(d),n&&!p.aborted&&(d=setTimeout(m,mr))}for(let $ of["online","visibilitychange"])addEventListener($,m,{signal:p});return m(),()=>(c.abort(),clearTimeout(d))},[n]),i`<section class="card stack pairing">
    <h1>The GM's console</h1>
    ${n?i`<${dr} code=${n} />`:i`<p>The console shows the secret rolls, so the box must let this device in. Ask here,
            then confirm with the box's buttons. You do this only once.</p>
          <${E} onSubmit=${()=>z("/api/pairing",{name:t.trim()||ls()}).then(l,c=>r(c.message))}>
            <${y} label="This device's name">
              <input value=${t} maxlength=${M} onInput=${c=>o(c.target.value)} />
            <//>
            <button class="button primary">Ask to be the GM's</button>
          <//>`}
    <p class="error" role="alert">${s}</p>
    <a href="/">Playing? Open the players' view</a>
  </section>`}var $r="M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",fr="m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",cs=({view:e,send:t})=>i`<div class="steps">
  <${f} class="undo" disabled=${!e.undo} onClick=${()=>t("undo")}>
    <${He} path=${$r} /><span>Undo <small>${e.undo}</small></span>
  <//>
  <${f} disabled=${!e.redo} title=${e.redo&&`Redo ${e.redo}`} onClick=${()=>t("redo")}>
    <${He} path=${fr} />Redo
  <//>
  ${e.mode!=="overflow"&&i`<${f} class="pause ${e.paused?"primary":""}" disabled=${!!e.awaiting}
    onClick=${()=>t(e.paused?"resume":"pause")}>${e.paused?"Resume":"Pause"}<//>`}
</div>`;var hr=[40,150,255],us=[...Array(we).keys()],ms=({mode:e,scale:t,dice:o})=>t==="daily"?Zn[o]:es[t??e]??Qn[o],_r=(e,t,o)=>e.map((n,a)=>Math.trunc(n+(t[a]-n)*o)),po=e=>`rgb(${e.join(" ")})`,ps=e=>e.paused?ro:e.mode==="overflow"?hr:ms(e)[0];function ds(e){let{dice:t}=e;if(e.paused)return us.map(s=>s<t?ro:ts[s%2]);let[o,n,a]=ms(e);return us.map(s=>s<t?_r(o,n,s/Math.max(t-1,2)):a)}var fs="600 100px Cinzel, Georgia, serif",$s=document.createElement("canvas").getContext("2d"),fo=1.1,hs=document.fonts.load(fs).catch(()=>{});function $o(e){return $s.font=fs,$s.measureText(e).width/100}function br(e,t){let o=[];for(let n of e)o.length&&$o((o.at(-1)+n).trim())<=t?o[o.length-1]+=n:o.push(n);return o.map(n=>n.trim())}function _s(e,t,o,n){let a=e.split(new RegExp("(?<=[ -])"));for(let s=n;;s*=.95){let r=t/s,l=p=>s<n/2.5&&$o(p)>r?[...p]:[p],u=br(a.flatMap(l),r);if(u.length*s*fo<=o&&u.every(p=>$o(p)<=r)||s<2)return{size:s,lines:u}}}var kt=90,St=71,gr=2.6;function Ct(e,t,o){let n=t*Math.PI/3+o*gr/e;return`${(e*Math.sin(n)).toFixed(2)} ${(-e*Math.cos(n)).toFixed(2)}`}var vr=[0,1,2,3,4,5].map(e=>`M${Ct(kt,e,1)}A${kt} ${kt} 0 0 1 ${Ct(kt,e+1,-1)}L${Ct(St,e+1,-1)}A${St} ${St} 0 0 0 ${Ct(St,e,1)}Z`);function bs({text:e,name:t,y:o,width:n,height:a,largest:s}){let[r,l]=g(!1);S(()=>{hs.then(()=>l(!0))},[]);let{size:u,lines:c}=ne(()=>_s(e,n,a,s),[e,r]),p=d=>o+u*(.35+fo*(d-(c.length-1)/2));return i`
    <text class=${t} font-size=${u.toFixed(2)}>
      ${c.map((d,m)=>i`<tspan x="0" y=${p(m).toFixed(2)}>${m?" ":""}${d}</tspan>`)}
    </text>
  `}function yr({spent:e}){let t=-43+e*2.6;return i`
    <g class="clock-torch">
      <path class="clock-brass" d="M-2.8 ${t}h5.6L1.4 -23h-2.8ZM-4.2 ${t}h8.4v2.6h-8.4Z" />
      <g transform="translate(0 ${t-.6}) scale(${1.1-e*.1})">
        <path fill="#ff8324" d="M0 0C-8 0-7-7-3.5-10-3-8-2-8-2-8-2-12 0-15 2-17 1-11 11-3 0 0Z" />
        <path fill="#ffe296" d="M0 0C-4-1-3-4 .5-8 1-5 5-1 0 0Z" />
      </g>
    </g>
  `}function wr({view:e}){if(e.paused)return i`<path class="clock-pause" d="M-8-49h5.5v20h-5.5ZM2.5-49h5.5v20h-5.5Z" />`;if(e.torch)return i`<${yr} spent=${e.dice} />`;if(e.scale!=="daily")return i`<path class="clock-line" d="M-8-50h16M-8-29h16M-6-50c0 11 12 10 12 21M6-50c0 11-12 10-12 21M-2-32h4" />`;if(e.dice>3)return i`<path class="clock-brass" d="M1-50a10.5 10.5 0 1 0 9 15A9 9 0 0 1 1-50Z" />`;let t=[-90,-45,0,45,90,...e.dice%3?[135,180,225]:[]];return i`
    <g transform="translate(0 ${e.dice%3?-40:-34})">
      <path class="clock-brass" d="M-6 0a6 6 0 0 1 12 0${e.dice%3?"a6 6 0 0 1-12 0":"v1h-12"}Z" />
      ${t.map(o=>i`<path class="clock-line" d="M0-9v-3" transform="rotate(${o})" />`)}
    </g>
  `}function gs({view:e}){return i`
    <svg class="clock-dial" viewBox="-100 -100 200 200" role="img" aria-label=${$t(e)}
      style=${{"--tint":po(ps(e))}}>
      <circle class="clock-plate" r="97" />
      <circle class="clock-face" r="65" />
      ${ds(e).map((t,o)=>i`
        <path class="clock-segment ${o<e.dice?"lit":""}" d=${vr[o]} style=${{color:po(t)}} />
      `)}
      <${wr} view=${e} />
      <${bs} name="clock-label" text=${e.label} y=${0} width=${114} height=${42} largest=${26} />
      <${bs} name="clock-detail" text=${e.detail} y=${30} width=${98} height=${16} largest=${10} />
      <text class="clock-count" y="51">${e.paused?"Paused":V(e.dice)}</text>
    </svg>
  `}var Et=({face:e})=>i`
  <svg class="pips ${e===1?"one":e?"":"blank"}" viewBox="0 0 36 36" aria-hidden="true">
    <rect x="0.75" y="0.75" width="34.5" height="34.5" rx="7" />
    ${Xn[e]?.map(([t,o])=>i`
      <circle cx=${18+9*t} cy=${18+9*o} r=${e===1?5:3.2} />
    `)}
  </svg>
`;function ke({roll:e}){if(!e)return null;let t=e.faces?`Rolled ${e.faces.join(", ")}`:`${V(e.count)}, faces not shown`;return i`
    <span class="roll-faces" role="img" aria-label=${t}>
      ${(e.faces??Array(e.count).fill(null)).map(o=>i`<${Et} face=${o} />`)}
    </span>
  `}function xr({count:e,answer:t}){let[o,n]=g([]),a=o.length===e,s=Array.from({length:e},(r,l)=>o[l]??null);return i`<div class="keypad">
      ${[1,2,3,4,5,6].map(r=>i`<button type="button" data-repeats aria-label="Face ${r}" disabled=${a}
          onClick=${()=>n(l=>[...l,r].slice(0,e))}><${Et} face=${r} /></button>`)}
    </div>
    <div class="row">
      <span class="grow roll-faces" role="status">
        ${s.map(r=>i`<${Et} face=${r} />`)}<span class="spoken">${o.join(", ")}</span>
      </span>
      <${f} disabled=${!o.length} onClick=${()=>n(o.slice(0,-1))}>Back<//>
      <${f} class="primary" disabled=${!a} onClick=${()=>t({faces:o})}>Done<//>
    </div>`}function vs({awaiting:e,send:t}){let[o,n]=g(!1);async function a(s){o||(n(!0),await t("answer_roll",s),n(!1))}return i`<${w} class="throw" title="Throw ${V(e.count)}${e.secret?" in secret":""}"
    aside=${i`<${f} onClick=${()=>t("cancel_roll")}>Call off<//>`}>
    ${e.wants==="faces"?i`<${xr} count=${e.count} answer=${a} />`:i`<div class="pairs" role="group" aria-label="Any 1?">
          <button type="button" class="action action-clear" onClick=${()=>a({any_one:!1})}>
            <b>No 1</b> <span>Nothing happens</span>
          </button>
          <button type="button" class="action action-roll" onClick=${()=>a({any_one:!0})}>
            <b>Any 1</b> <span>A Complication</span>
          </button>
        </div>`}
  <//>`}function kr({view:e,send:t}){let o=e.mode==="clock"?"Risky":"Reckless",n=[["add","Add",e.dice===we-1?"The sixth die rolls":"Time-Consuming"],["roll","Roll",o],["add_and_roll","Add and roll","Both at once"],["clear","Clear",e.dice?`Roll ${V(e.dice)}, then empty`:"No dice yet"]];return i`<div class="pairs">
    ${n.map(([a,s,r])=>i`<button type="button" class="action action-${a}" data-repeats=${a==="add"?"":void 0}
        disabled=${e.paused||a==="clear"&&!e.dice} onClick=${()=>t(a)}>
        <b>${s}</b> <span>${r}</span>
      </button>`)}
  </div>`}function ho({view:e,send:t}){return i`<section class="actions" aria-label="Actions">
    ${e.awaiting?i`<${vs} key=${e.news.beat} awaiting=${e.awaiting} send=${t} />`:i`<${kr} view=${e} send=${t} />`}
  </section>`}var Sr="The box did not answer. Check your campaigns before you try again.";async function ys(e,t){let o=await fetch(e,t).catch(()=>Promise.reject(new Error(Sr)));if(o.ok)return o;let n=await o.json().catch(()=>null);throw new Error(n?.error?.message??`The box answered ${o.status}.`)}async function Cr(e){let t=await ys(`/api/gm/campaign${e?"?incomplete=true":""}`),o=decodeURIComponent(t.headers.get("Content-Disposition").split("UTF-8''").pop()),n=URL.createObjectURL(await t.blob());return Object.assign(document.createElement("a"),{href:n,download:o}).click(),setTimeout(()=>URL.revokeObjectURL(n),6e4),{message:`Downloaded ${o}.`}}async function Er(e){if(e.size>lo)throw new Error(`A campaign file is at most ${lo/1e6} MB. Choose a backup.`);let t=await ys("/api/gm/campaigns",{method:"POST",body:e}),{name:o,tables_moved:n}=await t.json(),a=Object.keys(n).length?" Where its tables differ from yours, both are kept.":"";return{message:`Imported \u201C${o}\u201D.${a}`,name:o}}function Tt({view:e,send:t}){let[{busy:o,message:n,error:a,name:s},r]=g({}),l=C();async function u(p,d){o||(r({busy:!0,message:p}),r(await d().catch(m=>({error:m.message}))))}async function c({target:p}){let[d]=p.files;d&&await u("Checking and importing\u2026",()=>Er(d)),p.value=""}return i`<${w} title="Backup">
    <p class="muted">One file holds this campaign with its undo history, log and tables. An import never replaces anything.</p>
    ${!e.saved&&i`<p class="error">The box is not saving, so a backup will miss the latest commands.</p>`}
    <div class="row even">
      <${f} aria-disabled=${!!o} onClick=${()=>u("Packing\u2026",()=>Cr(!e.saved))}>Download backup<//>
      <${f} aria-disabled=${!!o} onClick=${()=>o||l.current.click()}>Import a campaign<//>
    </div>
    <input ref=${l} type="file" hidden aria-label="Campaign file" onChange=${c} />
    <p role="status" class=${a?"error":n?"":"spoken"}>${a??n}</p>
    ${s!==e.campaign&&e.campaigns.includes(s)&&i`<${f} class="primary" onClick=${()=>t("open_campaign",{name:s})}>Open it<//>`}
  <//>`}Tt.belongsToTheBox=!0;function x(e,t){let o=xt[e]?.[t];if(!o)throw new Error(`${e}.${t} has no limits. Check the name, and run scripts/bundle.`);return o}var Tr=[["table","The table"],["gm","Only the GM"]];function ws({label:e,setting:t,view:o,send:n}){let{values:a,bind:s,forget:r}=O({level:o.device[t]});async function l(u){await n("set_device",{[t]:Number(u.target.value)}),r()}return i`<${y} label="${e}: ${a.level}%">
    <input type="range" ...${x("set_device",t)} step="5" ...${s("level")} onChange=${l} />
  <//>`}function _o({view:e,send:t}){return i`<${w} title="The box">
    <${ws} label="Brightness" setting="brightness" view=${e} send=${t} />
    <${ws} label="Volume" setting="volume" view=${e} send=${t} />
    <${H} label="Calm lights" hint="No flicker or flashes" on=${e.device.calm}
      onChange=${o=>t("set_device",{calm:o})} />
    <${J} label="Who can see its screen" options=${Tr} value=${e.device.screen_faces}
      onChoose=${o=>t("set_device",{screen_faces:o})} />
  <//>`}var Se=(e,t)=>Object.fromEntries(t.map((o,n)=>[`${e} ${n+1}`,o])),xs=(e,t)=>Object.keys(t).filter(o=>o.startsWith(`${e} `)),Ce=(e,t)=>xs(e,t).map(o=>t[o].trim()),Ot=({kind:e,form:t})=>i`<div class="pairs">
  ${xs(e,t.values).map(o=>i`<${y} label=${o}><input required maxlength=${M} ...${t.bind(o)} /><//>`)}
</div>`;function bo({view:e,send:t}){let{calendar:o,today:n}=e,a=O({day:n.day,month:n.month,year:n.year},"date"),s=O({...Se("Day",o.day_names),...Se("Month",o.month_names),...Se("Season",o.season_names)},"calendar's names"),r=async(p,d)=>await t("set_calendar",d)&&p.forget(),l=()=>r(a,Object.fromEntries(Object.entries(a.values).map(([p,d])=>[p,Number(d)]))),u=()=>r(s,{day_names:Ce("Day",s.values),month_names:Ce("Month",s.values),season_names:Ce("Season",s.values)}),c=p=>i`<input type="number" inputmode="numeric" required ...${x("set_calendar",p)} ...${a.bind(p)} />`;return i`<${w} title="Calendar">
    <div><p class="today">${n.words}</p><p class="muted">${n.season} of year ${n.year}</p></div>
    <${H} label="Show the date to players" on=${o.shown}
      onChange=${p=>t("set_calendar",{shown:p})} />
    <${E} onSubmit=${l}>
      <div class="date">
        <${y} label="Day">${c("day")}<//>
        <${y} label="Month">
          <select ...${a.bind("month")}>
            ${o.month_names.map((p,d)=>i`<option value=${d+1}>${p}</option>`)}
          </select>
        <//>
        <${y} label="Year">${c("year")}<//>
      </div>
      <${f} type="submit" class=${a.edited?"primary":""} disabled=${!a.edited}>Set the date<//>
    <//>
    <details>
      <summary>Rename days, months and seasons</summary>
      <${E} onSubmit=${u}>
        ${["Day","Month","Season"].map(p=>i`<${Ot} kind=${p} form=${s} />`)}
        <${f} type="submit" class="primary" disabled=${!s.edited}>Save the calendar's names<//>
      <//>
    </details>
  <//>`}function go({view:e,send:t}){let o=O({name:e.campaign},"campaign's name"),n=O({name:""},"new campaign"),a=e.campaigns.filter(r=>r!==e.campaign),s=(r,l)=>async()=>await t(r,{name:l.values.name.trim()})&&l.forget();return i`<${w} title="Campaigns">
    <${E} class="row fields" onSubmit=${s("rename_campaign",o)}>
      <${y} label="This campaign"><input required maxlength=${M} ...${o.bind("name")} /><//>
      <${f} type="submit" disabled=${o.values.name.trim()===e.campaign}>Rename<//>
    <//>
    ${a.length>0&&i`<ul class="rows">
      ${a.map(r=>i`<li key=${r} class="row">
          <b class="grow">${r}</b>
          <${f} aria-label="Open ${r}" onClick=${()=>t("open_campaign",{name:r})}>Open<//>
          <${F} label="Delete" class="danger" aria-label="Delete ${r}" yes="Delete for good"
            question="Delete “${r}” and its log? Undo cannot bring it back."
            onConfirm=${()=>t("delete_campaign",{name:r})} />
        </li>`)}
    </ul>`}
    <${E} class="row fields" onSubmit=${s("new_campaign",n)}>
      <${y} label="New campaign"><input required maxlength=${M} ...${n.bind("name")} /><//>
      <${f} type="submit">Begin<//>
    <//>
  <//>`}var Mt=e=>e.characters.filter(({side:t})=>t==="party"),K=(e,t)=>e.characters.find(({character:o})=>o===t)?.name??"The party";function me(e,t,o){let a=[...(e.toLowerCase().match(/[\p{L}\p{N}]+/gu)??[o]).join("-")].slice(0,50).join(""),s=a;for(let r=2;t.some(l=>l[o]===s);r+=1)s=`${a}-${r}`;return s}var At=e=>Array.from({length:e},(t,o)=>o+1),B=({title:e,children:t})=>i`<details class="fold"><summary>${e}</summary><div class="stack">${t}</div></details>`,U=({of:e,label:t,...o})=>i`<${f} aria-label="${e}: ${t}" ...${o}>${t}<//>`,W=(e,t,o="",n={})=>({name:e,label:t,value:o,wide:!0,required:!0,maxlength:M,...n}),A=(e,t,o,{min:n,max:a},s={})=>({name:e,label:t,value:o,min:n,max:a,type:"number",inputmode:"numeric",required:!0,...s}),Q=(e,t,o,n=o[0][0])=>({name:e,label:t,options:o,value:n}),Z=(e,t,o=!1)=>({name:e,label:t,value:o,type:"checkbox"}),vo=(e,t,o)=>({name:e,label:t,value:o.join(`
`),rows:o.length+1});function Or({type:e,rows:t},o){return t?o.split(`
`).map(n=>n.trim()).filter(Boolean):e==="checkbox"?o:e==="number"&&o!==""?Number(o):o.trim()||void 0}function Mr({field:{name:e,label:t,options:o,wide:n,...a},form:s}){let r=s.bind(e);return a.type==="checkbox"?i`<label class="tick"><input type="checkbox" checked=${r.value}
      onChange=${({target:l})=>r.onInput({target:{value:l.checked}})} />${t}</label>`:i`<${y} label=${t} class=${n||a.rows?"wide":""}>
    ${o?i`<select ...${r}>${o.map(([l,u])=>i`<option value=${l}>${u}</option>`)}</select>`:i`<${a.rows?"textarea":"input"} ...${a} ...${r} />`}
  <//>`}function L({fields:e,submit:t,of:o,onSave:n,children:a}){let s=e.filter(Boolean),r=O(Object.fromEntries(s.map(c=>[c.name,c.value])),JSON.stringify([t,o])),l=c=>Object.fromEntries(c.map(p=>[p.name,Or(p,r.values[p.name])]));return i`<${E} class="entry" aria-label=${t} onSubmit=${async()=>await n(l(s),l(s.filter(c=>c.name in r.edits)))&&r.forget()}>
    ${s.map(c=>i`<${Mr} key=${c.name} field=${c} form=${r} />`)}
    <div class="row even wide"><button class="button">${t}</button>${a}</div>
  <//>`}function Nt({news:e},t){let[o,n]=g(null);return S(()=>{let a=e.items.find(s=>s.kind===t&&s.roll);a?n(a):e.items.some(s=>["undo","campaign"].includes(s.kind))&&n(null)},[e.beat]),[o,n]}var Rt=({latest:e})=>i`<div class="latest-roll" role="status">
    ${e&&i`<${ke} roll=${e.roll} /><b>${e.text}</b>`}
  </div>`;var ks=e=>P(e.message),Ss=e=>ue(`/api/gm/seats/${e}`).catch(ks);function Ar({who:e,seats:t,pools:o,send:n}){let{character:a,name:s}=e,r=u=>n("edit_character",{character:a,...u}),l=e.side==="gm"?e.shown?"yours":"yours, hidden":t.length?"seated":"no phone";return i`<${B} title=${i`<b>${s}</b> <small>${l}</small>`}>
    ${t.map(({id:u})=>i`<${U} key=${u} of=${s} label="Free the seat" onClick=${()=>Ss(u)} />`)}
    ${e.side==="gm"&&i`<${H} label="Show ${s} to players" on=${e.shown} onChange=${u=>r({shown:u})} />`}
    <${L} of=${a} submit="Save ${s}" onSave=${(u,c)=>r(c)}
      fields=${[W("name","Name",s,{wide:!o}),o&&A("points","Total",e.points,x("edit_character","points"))]}>
      <${F} label="Remove" aria-label="Remove ${s}" class="danger" question="Remove ${s}?"
        onConfirm=${()=>n("remove_character",{character:a})} />
    <//>
  <//>`}function yo({view:e,send:t}){let{on:o,limits:n}=e.ready_pools,a=s=>t("add_character",{character:me(s.name,e.characters,"character"),...s});return i`<${w} title="Characters" class="economy ${e.claims.length?"claimed":""}">
    ${e.claims.map(({id:s,character:r,code:l})=>i`<div key=${s} class="stack waiting" role="group" aria-label="Claim ${l}">
        <p>A phone that shows <b>${l}</b> asks to play <b>${K(e,r)}</b>.</p>
        <div class="row even">
          <${U} of=${K(e,r)} label="Approve" class="primary" onClick=${()=>z("/api/gm/seats",{id:s}).catch(ks)} />
          <${U} of=${K(e,r)} label="Turn down" onClick=${()=>Ss(s)} />
        </div>
      </div>`)}
    <div>
      ${e.characters.map(s=>i`<${Ar} key=${s.character} who=${s} pools=${o} send=${t}
          seats=${e.seats.filter(r=>r.character===s.character)} />`)}
      <${B} key="new character" title="New character">
        <${L} submit="Add the character" onSave=${a} fields=${[W("name","Character's name"),o&&Q("side","Side",[["party","The party"],["gm","Yours, hidden"]]),o&&A("points","Points","",x("add_character","points"),{required:!1,placeholder:n.per_adventure})]} />
      <//>
    </div>
  <//>`}function Nr({roll:e}){return e?i`<dd>
    <${ke} roll=${e} />
    <p class=${e.complication?"error":"muted"}>${e.complication?"A Complication":"Nothing happens"}</p>
  </dd>`:i`<dd class="muted">None yet</dd>`}function wo({view:e}){return i`<section class="card glance" aria-label="The clock">
    <${gs} view=${e} />
    <dl>
      <div><dt>${e.dice?`With ${V(e.dice)}`:"If rolled now"}</dt>
        <dd><b class="odds">${e.odds.toFixed(1)}%</b> <span class="muted">risk</span></dd></div>
      <div><dt>Last roll${e.last_roll?.secret&&", secret"}</dt><${Nr} roll=${e.last_roll} /></div>
    </dl>
  </section>`}function Cs(){let e=C();return S(()=>(e.current.focus(),e.current.select()),[]),e}function Rr({name:e,onSave:t,onClose:o}){let[n,a]=g(e);return i`<${E} class="device-form" onSubmit=${async()=>await t(n)&&o()}>
    <${y} label="New name">
      <input ref=${Cs()} value=${n} required maxlength=${M}
        onInput=${s=>a(s.target.value)} />
    <//>
    <button class="button primary">Save</button>
    <${f} onClick=${o}>Cancel<//>
  <//>`}function Pr({device:e,change:t}){let[o,n]=g(!1),a=C(),s=`/api/devices/${e.id}`,r=e.this?"This device":e.kind==="token"?"Token":"Browser",l=e.this?"Revoke this device? The console closes until you pair it again.":`Revoke \u201C${e.name}\u201D? It stops working at once.`,u=()=>(a.current.querySelector("button").focus(),n(!1));return i`<li ref=${a}>
    <span class="device-name">${e.name}<small class=${e.this?"own":"muted"}>${r}</small></span>
    <${f} aria-label="Rename ${e.name}" onClick=${()=>n(!0)}>Rename<//>
    <${F} label="Revoke" aria-label="Revoke ${e.name}" question=${l}
      onConfirm=${()=>t(ue(s))} />
    ${o&&i`<${Rr} name=${e.name} onClose=${u} onSave=${c=>t(bt(s,{name:c}))} />`}
  </li>`}function Lr({token:e,onClose:t}){let o=Cs();function n(){o.current.select(),P(document.execCommand("copy")?"Copied":"Copy the selected text by hand.")}return i`<div class="stack">
    <${y} label="Your new token" hint="Copy it now: it is shown only once. Send it as Authorization: Bearer TOKEN.">
      <input ref=${o} class="device-token" readonly value=${e} />
    <//>
    <div class="row even">
      <${f} class="primary" onClick=${n}>Copy<//>
      <${f} onClick=${t}>Done<//>
    </div>
  </div>`}function Ir(e){let[t,o]=g();return S(()=>{t===void 0&&X("/api/devices").then(({devices:n})=>o(n.find(a=>a.this)?.id??null),()=>{})},[e]),t}function Pt({view:e}){let t=Ir(e),o=e.pairings.map(d=>({...d,this:d.id===t})),[n,a]=g(""),[s,r]=g(""),[l,u]=g(null),c=d=>d.then(m=>(a(""),m),m=>(a(m.message),null));async function p(){let d=await c(z("/api/devices",{name:s}));d&&(u(d.token),r(""))}return i`<${w} title="Devices">
    <ul class="devices">
      ${o.map(d=>i`<${Pr} key=${d.id} device=${d} change=${c} />`)}
    </ul>
    ${n&&i`<p class="error" role="alert">${n}</p>`}
    ${l?i`<${Lr} token=${l} onClose=${()=>u(null)} />`:i`<${E} class="device-form" onSubmit=${p}>
          <${y} label="Token for a script">
            <input value=${s} required maxlength=${M} placeholder="Stream Deck"
              onInput=${d=>r(d.target.value)} />
          <//>
          <button class="button">Make token</button>
        <//>`}
  <//>`}Pt.belongsToTheBox=!0;var Es=x("add_effect","amount");function Fr(e){let t=Object.keys(ae).filter(n=>e/ae[n]<=Es.max),o=t.findLast(n=>e%ae[n]===0)??t[0];return{amount:Math.ceil(e/ae[o]),unit:o}}var Ts=({bind:e,label:t,focus:o,children:n})=>i`
  <${y} label=${t}>
    <input ref=${o} required maxlength=${M} placeholder="Torch" ...${e("name")} />
  <//>
  <div class="row fields">
    <${y} label="Lasts"><input type="number" inputmode="numeric" required ...${Es} ...${e("amount")} /><//>
    <${y} label="Unit">
      <select ...${e("unit")}>${Object.keys(ae).map(a=>i`<option>${a}</option>`)}</select>
    <//>
    ${n}
  </div>`,Os=({amount:e,unit:t})=>({amount:Number(e),unit:t}),Ms=(e,t)=>e("add_effect",{effect:fe().slice(0,8),name:t.name.trim(),...Os(t)});function Br({item:e,gone:t,close:o,send:n}){let{values:a,edits:s,bind:r}=O({name:e.name,...Fr(e.hours_left)},`effect ${e.effect}`),l="amount"in s||"unit"in s?Os(a):{},u=()=>n("edit_effect",{effect:e.effect,name:a.name.trim(),...l});return i`<${E} aria-label="Edit ${e.name}"
    onSubmit=${async()=>await(t?Ms(n,a):u())&&o()}>
    <${Ts} bind=${r} label="Name" focus=${ht()} />
    ${t&&i`<p class="error">It has ended. Saving starts it again.</p>`}
    <div class="row even">
      <${f} onClick=${o}>Cancel<//><${f} type="submit" class="primary">Save<//>
    </div>
  <//>`}function Dr({item:e,edit:t,view:o,send:n}){let a=j(e.hours_left,"hour"),s=o.mode==="time"?`${e.words} left`:`${a} left, shown as \u201C${e.words}\u201D`;return i`<div class="row">
    <p class="grow"><b>${e.name}</b><small>${s}</small></p>
    <${f} aria-label="Edit ${e.name}" onClick=${t}>Edit<//>
    <${f} aria-label="End ${e.name}" onClick=${()=>n("end_effect",{effect:e.effect})}>End<//>
  </div>`}function xo({view:e,send:t}){let o=$e(e.effects,r=>r.effect,"effects"),{values:n,bind:a,forget:s}=O({name:"",amount:1,unit:"hours"},"new effect");return i`<${w} title="Effects">
    ${o.length===0?i`<p class="muted">Torches, spells and curses run down as the pool clears. Players see them too.</p>`:i`<ul class="rows">
          ${o.map(r=>i`<li key=${r.key}><${r.editing?Br:Dr} ...${r} view=${e} send=${t} /></li>`)}
        </ul>`}
    ${e.mode==="pool"&&i`<p class="muted">The Tension Pool keeps no time, so effects stand still.</p>`}
    <${E} onSubmit=${async()=>await Ms(t,n)&&s()}>
      <${Ts} bind=${a} label="New effect"><${f} type="submit" class="primary">Start<//><//>
    <//>
  <//>`}var Ur=150;function Wr(e){let t=[];for(let{moment:o,lines:n}of e.flatMap(a=>[...a.moments].reverse()))t.at(-1)?.moment!==o&&t.push({moment:o,lines:[]}),t.at(-1).lines.push(...[...n].reverse());return t}function jr(e,t){let[o,n]=g({pages:null,error:""});return S(()=>{let a=!0;async function s(){let u=[await X("/api/gm/log")];for(;a&&u.length<t&&u.at(-1).before!==null;)u.push(await X(`/api/gm/log?before=${u.at(-1).before}`));a&&n({pages:u,error:""})}let r=({message:u})=>a&&n(c=>({...c,error:u})),l=setTimeout(()=>s().catch(r),o.pages?Ur:0);return()=>{a=!1,clearTimeout(l)}},[e,t]),o}var Hr=({text:e,players:t})=>i`<li class=${t===e?"":"log-secret"}>
    ${e}
    ${t!==e&&i`<small>${t?`Players saw: ${t}`:"Only you know"}</small>`}
  </li>`,As=({whose:e,path:t,query:o=""})=>i`<div class="row">
    <span class="grow">${e}</span>
    <a class="button" download href="${t}.md${o}" aria-label="${e} as Markdown">Markdown</a>
    <a class="button" download href="${t}.csv${o}" aria-label="${e} as CSV">CSV</a>
  </div>`;function ko({view:e}){let[t,o]=g(1),{pages:n,error:a}=jr(e,t),s=C(),r=Wr(n??[]),l=n&&n.at(-1).before!==null;function u(){s.current.focus({preventScroll:!0}),o(t+1)}return i`<${w} title="Log" aside=${i`<small>Newest first</small>`}>
    <details class="log-exports">
      <summary>Download</summary>
      <div class="stack">
        <${As} whose="GM's log" path="/api/gm/log" query=${e.saved?"":"?incomplete=true"} />
        ${e.saved&&i`<${As} whose="Players' log" path="/api/log" />`}
        <small>The players' log holds only what the table was told.</small>
      </div>
    </details>
    ${!e.saved&&i`<p class="error">The box is not saving, so the log and its downloads miss the latest commands.</p>`}
    ${a&&i`<p class="error" role="alert">${a}</p>`}
    ${n&&!r.length&&i`<p class="muted">Nothing has happened yet.</p>`}
    ${r.map(({moment:c,lines:p})=>i`<div class="log-moment">
        <h3>${c}</h3>
        <ul>${p.map(Hr)}</ul>
      </div>`)}
    <div class="stack" ref=${s} tabindex="-1">
      ${l&&i`<${f} onClick=${u}>Show earlier<//>`}
      ${!l&&r.length>0&&i`<small>The campaign begins here.</small>`}
    </div>
  <//>`}var qr=Object.entries(Ge),Gr=Array.from({length:we},(e,t)=>[t,String(t)]),Vr=e=>Ve[e].map(t=>[t,dt(t)]);function So({view:e,send:t}){let[o,n]=g(null);function a(s){s!==e.scale&&(e.mode==="time"&&e.dice?n(s):t("set_scale",{scale:s,may_roll:!1}))}return i`<${w} title="Mode and scale">
    <${J} label="Mode" options=${qr} value=${e.mode}
      onChoose=${s=>s!==e.mode&&t("set_mode",{mode:s})} />
    ${e.scale&&i`<${J} label="Scale" options=${Vr(e.mode)} value=${e.scale} onChoose=${a} />`}
    ${e.mode!=="overflow"&&i`<${J} label="Set the dice, with no roll" options=${Gr} value=${e.dice}
      onChoose=${s=>s!==e.dice&&t("set_dice",{count:s})} />`}
    ${o&&i`<${je} question="Changing to ${o} rolls the pool and empties it." yes="Roll and change"
      onYes=${()=>t("set_scale",{scale:o})} onClose=${()=>n(null)} />`}
  <//>`}var Ke=-24,Ye=34,Lt=21,Co=`M-60 ${Ke}C-60 16-42 ${Ye}-20 ${Ye}H20C42 ${Ye} 60 16 60 ${Ke}`,zr=`M-27 0C-27 14-18 ${Lt}-9 ${Lt}H9C18 ${Lt} 27 14 27 0`,Kr=`M-70 0${"q7-1.6 14 0t14 0".repeat(5)}V70H-70Z`,Yr=[[0,16.5],[-8,16],[8,16],[-4,11],[4.5,11],[-13,11],[13,11],[0,5.5],[-9,5.5],[9,5.5],[-18,5.5],[18,5.5]],Jr={water:0,boat:0,boat_stones:0,tests:0};function Ns({name:e,share:t,side:o}){let n=`M${o*11} 84.3A85 85 0 0 ${o<0?1:0} ${o*11} -84.3`;return i`<g class="gauge ${e}">
    <path class="gauge-track" d=${n} />
    <path class="gauge-level" d=${n} pathLength="100" style=${{strokeDasharray:`${t*100} 200`,opacity:t?1:0}} />
  </g>`}var Rs=({name:e,words:t,value:o,x:n})=>i`<g class=${e}>
  <text class="bowls-value" x=${n} y="53">${o}</text>
  <text class="bowls-name" x=${n} y="62">${t}</text>
</g>`;function Ps({game:e}){let{water:t,boat:o,boat_stones:n,sank:a,overflowed:s,variant:r}=e??Jr,l=ve(),u=4+(Ke-4)*t,c=a?Ye-Lt-3:u-15*(1-o),p=r&&!a?Math.max(...e.players.map(m=>m.sunk?0:m.afloat)):n,d=e?.ended?"The End":e?.last_round?"Last round":"Overflow";return i`<svg class="clock-dial bowls-dial" viewBox="-100 -100 200 200" role="img" aria-label=${pt(e)}>
    <clipPath id=${l}><path d="${Co}Z" /></clipPath>
    <circle class="clock-plate" r="97" />
    <circle class="bowls-face" r="76" />
    <${Ns} name="of-water" share=${t} side=${-1} />
    <${Ns} name="of-boat" share=${o} side=${1} />
    <text class="bowls-title ${e?.last_round?"dire":""}" y="-46">${d}</text>
    <path class="bowls-glass" d=${Co} />
    <g clip-path="url(#${l})">
      <path class="bowls-water bowls-moving" d=${Kr} style=${{transform:`translateY(${u}px)`}} />
    </g>
    <g class="bowls-moving" style=${{transform:`translateY(${c}px) rotate(${a?-9:0}deg)`}}>
      <path class="bowls-boat ${a?"swamped":""}" d=${zr} />
      ${Yr.slice(0,p).map(([m,$],h)=>i`<ellipse class="bowls-stone tone-${h%3}" cx=${m} cy=${$} rx="4.2" ry="3" />`)}
    </g>
    <path class="bowls-vessel" d="${Co}h3M-60 ${Ke}h-3M-19 ${Ye+2.5}h38" />
    ${s&&[1,-1].map(m=>i`
      <path class="bowls-spill" transform="scale(${m} 1)" d="M54 ${Ke-2}h8q5 0 5 7v12m0 6v3m-1 7v1" />
    `)}
    <${Rs} name="of-water" x=${-22} words=${e?.brimming&&!s?"Brimming":"Water"} value=${s?"Over":Fe(t)} />
    <${Rs} name="of-boat" x=${22} words="Boat" value=${a?"Sunk":Fe(o)} />
  </svg>`}var Ls=({player:e})=>i`<span class="holdings">
  <span class="pebbles">${se(e.stones,"stone")}</span>
  ${e.broken&&i` <b>Broken</b>`}
  ${e.glass_empty&&i` <b>Glass empty</b>`}
  ${e.bet!==null&&i` <span>${Pn(e)}</span>`}
</span>`;function Is({game:e}){let{outcome:t}=e.last,o=Rn(e);return i`<div class="result">
    <p>${De(e,e.last)}: <b class=${Be(t)?"passed":"error"}>${ze[t]}</b></p>
    ${o&&i`<p class="muted">${o}</p>`}
  </div>`}var Fs=({game:e})=>i`<div class="ending">
  <p class="ending-words">${as[e.ending]}</p>
  <p>${Ue(e)} ${se(e.tests,"Test")} in all.</p>
</div>`;function Xr({game:e}){return e?e.ended?i`<${Fs} game=${e} />`:i`
    ${e.last_round&&i`<p class="nudge"><b>The last round.</b> ${Ue(e)}</p>`}
    ${e.last?i`<${Is} game=${e} />`:i`<p class="muted">Tap what a player declares.</p>`}
    <small>${se(e.tests,"Test")} · ${se(e.boat_stones,"stone")} ${e.variant?"played":"in the Boat"}</small>`:i`<p class="muted">Float the Boat, hand out the stones and glasses, and name the players.</p>`}function Eo({view:e}){let{trouble:t,tray_wet:o}=e.sensed;return i`<section class="card glance bowls-glance" aria-label="The bowls">
      <${Ps} game=${e.overflow} />
      <div class="stack"><${Xr} game=${e.overflow} /></div>
    </section>
    ${o&&i`<p class="nudge" role="status">The tray is wet. Keep the water from the electronics.</p>`}
    ${t&&i`<p class="nudge" role="status">${t}</p>`}`}var Bs={resolve:"Resolve",stamina:"Stamina",resist:"Resist",reclaim:"Try for a stone"},Ee={resolve:"stone",stamina:"pour",resist:"stone",reclaim:"removed"},Zr={stone:"a stone",pour:"a pour",removed:"something taken out",overflow:"an overflow"},Ds=e=>e==="resolve"||e==="stamina",Us=({kind:e,grams:t})=>`The sensor felt ${Zr[e]}${e==="overflow"?"":`, ${t.toFixed(1)} g`}.`;function To(e,{player:t,broken:o,sunk:n,stones:a,afloat:s},r){return r==="resolve"?!o&&!n:r==="resist"?e.resistible!==null&&e.resistible!==t&&a>0&&!n:r==="reclaim"?e.reclaimer===t&&(e.variant?s:e.boat_stones)>0:!0}var Ws=(e,t,o)=>e.glass_empty&&Ds(t)&&Be(o),js=(e,t,{outcome:o})=>Ws(e,t,o)?"exhausted":o;function Hs(e,{player:t},o,n,a){let s=a?.kind==="overflow"?Ee[a.using]:a?.kind,r={player:t,outcome:n,grams:s===Ee[o]?a.grams:null};return Ds(o)?e("overflow_test",{...r,using:o}):e(o==="resist"?"resist":"reclaim_stone",r)}function Qr({game:e,sensed:{suggestion:t,moving:o,link:n},send:a}){let{move:s}=e.declared,r=mt(e,e.declared.player),l=ss[s].filter(m=>!Ws(r,s,m)),c=t&&[Ee[s],"overflow"].includes(t.kind)?js(r,s,t):null,p=n==="connected"?"The sensor is waiting.":"How did it go?",d=C();return S(()=>d.current.closest("section").scrollIntoView({block:"nearest"}),[]),i`<${w} class="throw" title=${De(e,e.declared)}
    aside=${i`<${f} onClick=${()=>a("withdraw_declaration")}>Call off<//>`}>
    <p ref=${d} class=${t?"":"muted"} role="status">
      ${o?"Weighing\u2026":t?Us(t):p}
    </p>
    <div class="pairs outcomes">
      ${l.map(m=>i`<${f} class=${m===c?"primary":Be(m)?"passed":""}
        onClick=${()=>Hs(a,r,s,m,t)}>
        ${m===c&&"Confirm: "}${ze[m]}
      <//>`)}
    </div>
  <//>`}function ei({game:e,suggestion:t,send:o}){let n=Ee[t.using]??t.kind,a=Object.keys(Ee).filter(s=>Ee[s]===n).flatMap(s=>e.players.filter(r=>To(e,r,s)).map(r=>({player:r,move:s})));return i`<${w} class="throw" title="${ze[t.outcome]}?">
    <p role="status">${Us(t)} ${a.length?"Whose was it?":"Declare a move to rule on it."}</p>
    <div class="pairs outcomes">
      ${a.map(({player:s,move:r})=>i`<${f} class="primary"
        onClick=${()=>Hs(o,s,r,js(s,r,t),t)}>
        ${De(e,{player:s.player,move:r})}
      <//>`)}
    </div>
  <//>`}function ti({game:e,player:t,send:o}){let{name:n}=t,a=(s,r)=>i`<${f} class=${r} aria-label="${n}: ${Bs[s]}"
    disabled=${!To(e,t,s)} onClick=${()=>o("declare",{player:t.player,move:s})}>${Bs[s]}<//>`;return i`<li class="entrant">
    <p><b>${n}</b> <${Ls} player=${t} /></p>
    <div class="row even">
      ${a("resolve","of-boat")}${a("stamina","of-water")}
      ${["resist","reclaim"].map(s=>To(e,t,s)&&a(s,"primary"))}
    </div>
  </li>`}function oi({game:e,send:t}){let o=e.players.filter(n=>!n.glass_empty);return i`<${w} class="pending" title="Players">
    <ul class="rows">${e.players.map(n=>i`<${ti} key=${n.player} game=${e} player=${n} send=${t} />`)}</ul>
    ${o.length>0&&i`<details>
      <summary>A glass is empty</summary>
      <div class="pairs outcomes">
        ${o.map(({player:n,name:a})=>i`<${f} key=${n} onClick=${()=>t("empty_glass",{player:n})}>${a}'s glass<//>`)}
      </div>
    </details>`}
    <${F} class=${e.last_round?"primary":""} label="End the game" yes="End it" onConfirm=${()=>t("end_overflow")}
      question=${e.last_round?"End the game? This fixes its ending.":"The Boat floats and the water holds. End the game even so?"} />
  <//>`}function Oo({view:{overflow:e,sensed:t,news:o},send:n}){let a=C(null);async function s(r,l){a.current!==o.beat&&(a.current=o.beat,await n(r,l),a.current=null)}return e.declared?i`<${Qr} game=${e} sensed=${t} send=${s} />`:i`${t.suggestion&&i`<${ei} game=${e} suggestion=${t.suggestion} send=${s} />`}
    <${oi} game=${e} send=${n} />`}function It(e){try{return JSON.parse(localStorage.getItem(`tensionclock.${e}`))}catch{return null}}function Mo(e,t){try{return localStorage.setItem(`tensionclock.${e}`,JSON.stringify(t)),!0}catch{return!1}}var ni=x("start_overflow","players").max,Je=(e="",t=6,o=null)=>({name:e,stones:t,bet:o??4});function qs(){let e=It("bowls")??{},t=n=>typeof e[n]=="number"&&e[n]>0&&e[n]<=x("Bowls",n).max,o=Object.keys(xt.Bowls).filter(t);return o.length?Object.fromEntries(o.map(n=>[n,e[n]])):null}function Ao({view:{overflow:e},send:t}){let[o,n]=g(e?e.players.map(({name:c,bet:p})=>Je(c,6,p)):[Je(),Je(),Je()]),[a,s]=g(e?.variant??!1),r=(c,p)=>({value:o[c][p],onInput:({target:{value:d}})=>n(m=>m.map(($,h)=>h===c?{...$,[p]:d}:$))});function l(){let c=o.map(({name:p,stones:d,bet:m},$)=>({player:`p${$+1}`,name:p.trim()||`Player ${$+1}`,stones:Number(d),bet:a?Number(m):null}));return t("start_overflow",{players:c,bowls:qs()})}let u=(c,p,d)=>i`<${y} class="figure" label=${d}>
    <input type="number" inputmode="numeric" required ...${x("Entrant",p)}
      aria-label="${d} of player ${c+1}" ...${r(c,p)} />
  <//>`;return i`<${w} title=${e?"Play again":"Start a game"}>
    <${E} onSubmit=${l}>
      ${o.map((c,p)=>i`<div class="row fields">
        <${y} label="Player ${p+1}"><input maxlength=${M} placeholder="Name" autocomplete="off" ...${r(p,"name")} /><//>
        ${u(p,"stones","Stones")}${a&&u(p,"bet","Bet")}
        <${f} aria-label="Remove player ${p+1}" disabled=${o.length===1}
          onClick=${()=>n(o.filter((d,m)=>m!==p))}>×<//>
      </div>`)}
      <${H} label="A bowl and a bet each" hint="Each bets how many stones their own Boat will take."
        on=${a} onChange=${s} />
      <div class="row even">
        <${f} disabled=${o.length===ni} onClick=${()=>n([...o,Je("",o.at(-1).stones)])}>Add a player<//>
        <${f} type="submit" class="primary">Start<//>
      </div>
      <small>${qs()?"The gauges will follow your plan in":"For truer gauges, plan your"} <a href="#bowls">Bowls</a>.</small>
    <//>
  <//>`}var si=5,ai=12,ri=()=>i`<svg class="counter-chip" viewBox="-20 -20 40 40" aria-hidden="true">
  <circle class="counter-clay" r="19" />
  <circle class="counter-spots" r="16" pathLength="60" />
  <circle class="counter-inlay" r="10.5" />
  <path class="counter-mark" d="M0-6.5 1.9-1.9 6.5 0 1.9 1.9 0 6.5-1.9 1.9-6.5 0-1.9-1.9Z" />
</svg>`;function Te({count:e,kind:t="total",label:o}){let n=e>si;return i`<span class="counter-chips of-${t} ${n?"piled":""}" role="img" aria-label=${o?`${o}: ${e}`:e}>
    ${e?Array.from({length:n?3:e},ri):i`<span class="counter-none" />`}
    <b>${e}</b>
  </span>`}function Gs({marked:e,size:t,label:o}){let n=t??e,a=t==null?`${e} marked`:`${e} of ${t}`;return i`<span class="counter-boxes ${n>ai?"many":""} ${e===t?"full":""}"
    role="img" aria-label=${o?`${o}: ${a}`:a}>
    ${Array.from({length:n},(s,r)=>i`<i class="counter-box ${r<e?"marked":""}" />`)}
    <b>${t==null?`${e} of ?`:a}</b>
  </span>`}var ii={party:"The party's plot",antagonist:"An antagonist's bar"},Vs="Hide its size from players";function li({it:e,tension:t,send:o}){let{bar:n,name:a}=e,[s,r]=g(1),l=[ii[e.side],e.full?"complete":e.size_hidden&&"size hidden"];return i`<li class="stack" aria-label=${a}>
    <h3>${a}<small>${l.filter(Boolean).join(" \xB7 ")}</small></h3>
    <${Gs} marked=${e.marked} size=${e.size} label=${a} />
    ${!e.full&&i`<div class="row even">
      <${U} of=${a} label="Mark" onClick=${()=>o("mark_bar",{bar:n,boxes:1})} />
      <${U} of=${a} label="Fortune" onClick=${()=>o("roll_fortune",{bar:n,dice:s})} />
      ${e.side==="party"&&i`<${U} of=${a} label="Push for 1" class="spend" disabled=${!t}
        onClick=${()=>o("push_plot",{bar:n,dice:s})} />`}
    </div>`}
    <${B} title="More for ${a}${s===1?"":` (rolls ${s} dice)`}">
      <${y} label="Fortune dice">
        <select value=${s} onInput=${({target:u})=>r(Number(u.value))}>
          ${[0,...At(x("roll_fortune","dice").max)].map(u=>i`<option value=${u}>${u}</option>`)}
        </select>
      <//>
      <${L} of=${n} submit="Save the bar" onSave=${(u,c)=>o("edit_bar",{bar:n,...c})} fields=${[W("name","Name",a),A("marked","Marked",e.marked,x("edit_bar","marked")),A("size","Boxes",e.size,x("edit_bar","size")),Z("size_hidden",Vs,e.size_hidden)]}>
        <${F} label="Put away" class="danger" question="Put ${a} away?" yes="Put it away"
          onConfirm=${()=>o("remove_bar",{bar:n})} />
      <//>
    <//>
  </li>`}function zs({view:e,send:t}){let{bars:o,tension:n}=e.party,[a]=Nt(e,"fortune");return i`<ul class="rows">
      ${o.map(s=>i`<${li} key=${s.bar} it=${s} tension=${n} send=${t} />`)}
    </ul>
    <${Rt} latest=${a} />`}var Ks=({view:e,send:t})=>i`<${B} title="New plot or antagonist's bar">
  <${L} submit="Add the bar"
    onSave=${o=>t("add_bar",{bar:me(o.name,e.party.bars,"bar"),...o})}
    fields=${[W("name","Bar's name"),Q("side","Whose",[["party","The party's"],["antagonist","An antagonist's"]]),A("size","Boxes",6,x("add_bar","size")),Z("size_hidden",Vs)]} />
<//>`;var Ys=({send:e,answers:t,onSent:o,children:n})=>i`<${L} of=${t} submit="Offer it"
  onSave=${async a=>{let s=await e("offer_break",{offer:fe(),answers:t,...a});return s&&o?.(),s}}
  fields=${[W("text","The break, broadly","",x("offer_break","text")),A("price","Price",1,x("offer_break","price")),A("bonus_dice","Bonus dice",0,x("offer_break","bonus_dice"))]}>${n}<//>`;function ci({row:{item:[e,t],gone:o,editing:n,edit:a,close:s},view:r,send:l}){let u=K(r,e),c=async()=>(o||await l("drop_ask",{character:e||null}))&&s();return i`<div class="stack waiting" role="group" aria-label="${u} asks for a lucky break"
    onInput=${()=>n||a()}>
    <p><b>${u} ${o?"no longer asks":"asks"} for a lucky break</b>${t&&`: ${t}`}</p>
    <${Ys} send=${l} answers=${e} onSent=${s}>
      <${f} onClick=${c}>${o?"Close":"Turn down"}<//>
    <//>
  </div>`}function Js({view:e,send:t}){let{asks:o,offers:n,tension:a,bonus_dice:s}=e.party,r=$e(Object.entries(o),([l])=>l,"requests");return i`
    ${r.map(l=>i`<${ci} key="ask ${l.key}" row=${l} view=${e} send=${t} />`)}
    ${n.map(({offer:l,price:u,...c})=>i`<div key=${l} class="stack waiting" role="group" aria-label=${c.text}>
        <p><b>On offer:</b> ${c.text}${c.bonus_dice>0&&` (${ao(c.bonus_dice)})`}</p>
        <div class="row even">
          <${f} class="primary" disabled=${u>a}
            onClick=${()=>t("answer_break",{offer:l,accept:!0})}>Accept for ${u}<//>
          <${f} onClick=${()=>t("answer_break",{offer:l,accept:!1})}>Decline<//>
        </div>
      </div>`)}
    ${s>0&&i`<${f} class="spend" onClick=${()=>t("use_bonus_dice")}>Use ${ao(s)}<//>`}`}var Xs=({view:e,send:t})=>i`<${B} title="Lucky break">
  <${Ys} send=${t} />
  <${L} submit="Note the request" onSave=${o=>t("ask_break",o)} fields=${[Q("character","Or, who asks",[["","The party"],...Mt(e).map(o=>[o.character,o.name])]),W("text","For what","",{wide:!1,required:!1,...x("ask_break","text")})]} />
<//>`;function Zs({view:{party:e},send:t}){let o=e.bars.filter(a=>!a.full);function n({safe:a,coin:s,earn_back:r,extra:l,...u}){let c=[...e.activities.filter(d=>u[`do ${d}`]),...l?[l]:[]];if(!c.length)return void P("Tick at least one activity.");let p=o.map(d=>d.bar).filter(d=>u[`bar ${d}`]);return t("take_interlude",{safe:a,coin:s,earn_back:r,activities:c,advance:p})}return i`<${B} title="Interlude">
    <${L} submit="Take it for 1" onSave=${n} fields=${[Z("safe","There is shelter for several hours",!0),Z("coin","Coin buys more activities"),...o.map(a=>Z(`bar ${a.bar}`,`${a.name} advances`)),o.some(a=>a.side==="antagonist")&&Z("earn_back","An antagonist's advance earns the point back"),...e.activities.map(a=>Z(`do ${a}`,`On offer: ${a}`,!0)),W("extra","Also on offer, this once","",{required:!1})]} />
  <//>`}function Qs({view:e,send:t}){let{activities:o,coin:n,picks:a}=e.party.interlude;function s(r,l,u){function c({target:p}){t("pick_activity",{...u,activity:p.value}),p.value=l}return i`<${y} label=${r}>
      <select value=${l} onChange=${c}>
        <option value="" disabled>Choose</option>
        ${o.map(p=>i`<option value=${p}>${p}</option>`)}
      </select>
    <//>`}return i`<div class="stack waiting" role="group" aria-label="The interlude">
    <h3>An interlude</h3>
    ${Mt(e).map(({character:r,name:l})=>{let{activity:u,for_coin:c=[]}=a[r]??{};return i`<div key=${r} class="row fields">
          ${s(`${l}'s activity`,u??"",{character:r})}
          ${n&&u&&s(`${l} buys another`,"",{character:r,coin:!0})}
        </div>
        ${c.length>0&&i`<small>For coin: ${c.join(", ")}</small>`}`})}
    <${f} onClick=${()=>t("end_interlude")}>End the interlude<//>
  </div>`}var ea=({view:e,send:t})=>e.party.artefacts.map(({artefact:o,name:n,charges:a,most:s})=>i`<div key=${o} class="row">
      <h3 class="grow">${n}<small>Charges: ${a} of ${s}</small></h3>
      <${U} of=${n} label="Use a charge" disabled=${!a} onClick=${()=>t("use_artefact",{artefact:o})} />
    </div>`),ta=({view:{party:{artefacts:e}},send:t})=>i`<${B} title="Artefacts">
  <${L} submit="Add the artefact"
    onSave=${o=>t("add_artefact",{artefact:me(o.name,e,"artefact"),...o})}
    fields=${[W("name","Artefact's name"),A("most","Most charges",3,x("add_artefact","most")),A("charges","Charges now","",x("add_artefact","charges"),{required:!1,placeholder:"Full"})]} />
  ${e.map(({artefact:o,name:n})=>i`<${F} key=${o} label="Remove ${n}" class="danger"
      question="Stop tracking ${n}?" yes="Remove it" onConfirm=${()=>t("remove_artefact",{artefact:o})} />`)}
<//>`;function No(e){let{view:{party:t},send:o}=e;return i`<${w} title="Party Tension" class="economy"
    aside=${i`<${Te} kind="tension" label="Tension" count=${t.tension} />`}>
    <div class="pairs" role="group" aria-label="Gain a point">
      ${t.reasons.map(n=>i`<${f} class="reason" onClick=${()=>o("gain_tension",{reason:n})}><b>+1</b> ${n}<//>`)}
    </div>
    <${Js} ...${e} />
    ${t.interlude&&i`<${Qs} ...${e} />`}
    <${zs} ...${e} />
    <${ea} ...${e} />
    <div>
      <${Xs} ...${e} />
      ${!t.interlude&&i`<${Zs} ...${e} />`}
      <${Ks} ...${e} />
      <${ta} ...${e} />
      <${B} title="Gain for another reason">
        <${L} submit="Gain" onSave=${n=>o("gain_tension",n)} fields=${[W("reason","Reason","",{...x("gain_tension","reason"),required:!1}),A("amount","Tension gained",1,x("gain_tension","amount"))]} />
      <//>
      <${B} title="Count, reasons and activities">
        <${L} submit="Save party Tension" onSave=${(n,a)=>o("configure_party_tension",a)}
          fields=${[vo("reasons","Reasons, one a line",t.reasons),vo("activities","Usual activities, one a line",t.activities),A("tension","The party has",t.tension,x("configure_party_tension","tension"))]} />
      <//>
    </div>
  <//>`}var na=60,oa={minutes:1,...Object.fromEntries(Object.entries(ae).map(([e,t])=>[e,t*na]))},ui=x("pass_time","minutes").max,mi=Object.entries(os).filter(([,e])=>e<=ae.days),pi=(e,t,o)=>e==="time"?j(o,"hour"):t;function di({held:e,send:t}){let{values:o,bind:n}=O({count:2}),a=Number(o.count),s=r=>l=>l.target.form.reportValidity()&&t(r,{count:a});return i`<${E} class="row fields" onSubmit=${()=>t("add",{count:a})}>
    <${y} label="How many dice">
      <input type="number" inputmode="numeric" required ...${x("add","count")} ...${n("count")} />
    <//>
    <${f} type="submit" disabled=${e}>Add ${V(a)}<//>
    <${f} disabled=${e} onClick=${s("add_and_roll")} aria-label="Add ${V(a)} and roll">and roll<//>
  <//>`}function $i({held:e,send:t}){let{values:o,bind:n}=O({amount:30,unit:"minutes"}),a=oa[o.unit];return i`<${E} class="row fields" onSubmit=${()=>t("pass_time",{minutes:o.amount*a})}>
    <${y} label="How long">
      <input type="number" inputmode="numeric" required min="1" max=${Math.floor(ui/a)} ...${n("amount")} />
    <//>
    <${y} label="Counted in">
      <select ...${n("unit")}>${Object.keys(oa).map(s=>i`<option>${s}</option>`)}</select>
    <//>
    <${f} type="submit" disabled=${e}>Pass<//>
  <//>`}function Ro({view:e,send:t}){let o=e.paused||!!e.awaiting;return i`<${w} title="Time passes" aside=${e.mode==="clock"&&i`<small>${e.moment}</small>`}>
    ${e.scale&&i`<div class="row even">
      ${mi.map(([n,a])=>i`<${f} disabled=${o}
          onClick=${()=>t("pass_time",{minutes:a*na})}>${pi(e.mode,n,a)}<//>`)}
    </div>`}
    <div hidden=${e.mode!=="time"}><${$i} held=${o} send=${t} /></div>
    <${di} held=${o} send=${t} />
  <//>`}var sa=20,aa=60;function fi({text:e,cause:t,when:o}){let n=e||`${t}, ${o}`;return n.length>aa?`${n.slice(0,aa)}\u2026`:n}function hi({item:e,gone:t,close:o,send:n}){let{values:a,bind:s}=O({text:e.text},`Complication ${e.id}`);return i`<${E} onSubmit=${async()=>await n("edit_complication",{id:e.id,...a})&&o()}>
    <${y} label="What goes wrong">
      <textarea ref=${ht()} rows="4" ...${x("edit_complication","text")} ...${s("text")} />
    <//>
    ${t&&i`<p class="error">This one is no longer pending. Undo brings it back.</p>`}
    <div class="row even">
      <${f} onClick=${o}>Cancel<//>
      <${f} type="submit" class="primary" disabled=${t}>Save<//>
    </div>
  <//>`}function _i({item:e,others:t,send:o}){let[n,a]=g(null),s=t.find(({id:r})=>r===n)??t[0];return i`<div class="row fields">
    <${y} label="Merge with">
      <select value=${s.id} onChange=${r=>a(Number(r.target.value))}>
        ${t.map(r=>i`<option value=${r.id}>${fi(r)}</option>`)}
      </select>
    <//>
    <${f} onClick=${()=>o("merge_complications",{id:e.id,other:s.id})}>Merge<//>
  </div>`}function bi({item:e,edit:t,view:o,send:n}){let[a,s]=g(!1),{id:r}=e,l=o.pending.filter(u=>u.id!==r);return i`<div class="row even">
      <${f} class="primary" onClick=${()=>n("reveal",{id:r})}>Reveal<//>
      <${f} disabled=${!e.text} onClick=${()=>n("reveal",{id:r,with_text:!0})}>Reveal with text<//>
      <${f} aria-expanded=${a} onClick=${()=>s(!a)}>${a?"Less":"Change"}<//>
    </div>
    ${a&&i`<div class="row even">
        <${f} onClick=${t}>Edit<//>
        <${f} onClick=${()=>n("draw_again",{id:r})}>Draw again<//>
        <${f} class="danger" onClick=${()=>n("dismiss",{id:r})}>Dismiss<//>
      </div>
      ${l.length>0&&i`<${_i} item=${e} others=${l} send=${n} />`}
      <p class="row"><${ke} roll=${e.roll} /><small>${e.source&&`Drew ${e.source}`}</small></p>`}`}function gi(e){let{item:t,editing:o}=e;return i`<li class="complication stack ${t.overdue?"overdue":""}">
    <p class="cause">
      ${t.tier&&i`<b class="tier">${t.tier}</b> `}<small>${t.cause} · ${t.when}</small>
    </p>
    ${!o&&i`<p class=${t.text?"trouble":"muted"}>${t.text||"Nothing drawn. Make one up."}</p>`}
    ${t.overdue&&i`<p class="nudge">Overdue: it has waited through a clear.</p>`}
    <${o?hi:bi} ...${e} />
  </li>`}function Ft({view:e,send:t}){let o=$e(e.pending,r=>r.id,"Complications"),[n,a]=g(sa),s=e.pending.length;return i`<${w} class="pending" title="Complications"
    aside=${i`<span role="status">${s>0&&i`<b class="badge">${s} pending</b>`}</span>`}>
    ${o.length===0?i`<p class="muted">None pending. When a roll shows a 1, it waits here until you reveal it.</p>`:i`<ul class="rows">
          ${o.filter((r,l)=>l<n||r.editing).map(r=>i`<${gi} ...${r} view=${e} send=${t} />`)}
        </ul>`}
    ${s>n&&i`<${f} onClick=${()=>a(n+sa)}>Show more<//>`}
  <//>`}var he="/api/gm/tables",Oe=e=>`${he}/${encodeURIComponent(e)}`;function Bt(e){let t=new Map;for(let{name:n}of e)t.set(n,(t.get(n)??0)+1);let o=n=>t.get(n.name)>1&&!n.built_in?`${n.name} (${n.table})`:n.name;return new Map(e.map(n=>[n.table,o(n)]))}function Me(){let[e,t]=g({}),o=C(!1);async function n(a){if(!o.current){o.current=!0,t({busy:!0});try{await a(),t({})}catch(s){t({problem:s.message})}o.current=!1}}return{...e,run:n}}var Ae=({text:e})=>e&&i`<p class="error" role="alert">${e}</p>`,Dt=({warnings:e})=>e.length>0&&i`<ul class="tables-warnings" aria-label="Warnings" tabindex="0">
    ${e.map(t=>i`<li>${t}</li>`)}
  </ul>`;function Ut({count:e,size:t,page:o,onPage:n}){let a=Math.ceil(e/t);if(a<2)return null;let s=l=>`Rows ${l*t+1}\u2013${Math.min(e,(l+1)*t)}`,r=(l,u,c)=>{let p=c<0||c>=a;return i`<button type="button" class="button" aria-label=${l} aria-disabled=${p}
      onClick=${()=>p||n(c)}>${u}</button>`};return i`<div class="tables-pager">
    ${r("Earlier rows","\u2039",o-1)}
    <select aria-label="Rows shown" value=${o} onChange=${l=>n(Number(l.target.value))}>
      ${Array.from({length:a},(l,u)=>i`<option value=${u}>${s(u)}</option>`)}
    </select>
    ${r("Later rows","\u203A",o+1)}
  </div>`}function Ne(e){let t=C(null);return S(()=>{let o=t.current&&e.current?.querySelector(t.current);o&&(t.current=null,o.focus())}),o=>t.current=o}function ra(e,t){let[o,n]=g(()=>{try{return JSON.parse(sessionStorage.getItem(e))??t}catch{return t}}),a=C();return a.current=o,S(()=>{function s(){try{sessionStorage.removeItem(e),sessionStorage.setItem(e,JSON.stringify(a.current))}catch{}}return document.addEventListener("visibilitychange",s),()=>{document.removeEventListener("visibilitychange",s),s()}},[e]),[o,n]}var vi={...Object.fromEntries([...Ve.clock].reverse().map(e=>[e,`${dt(e)} clock`])),pool:Ge.pool,...Object.fromEntries(Ve.time.map(e=>[e,`${Ge.time}, ${e}`]))};function Po({label:e,title:t,table:o,onChoose:n}){let a=o&&!t.has(o);async function s({target:l}){await n(l.value||null)===null&&(l.value=o??"")}let r=a&&i`<span class="error">Its table was deleted. Choose another.</span>`;return i`<${y} label=${e} hint=${r}>
    <select value=${o??""} onChange=${s}>
      <option value="">No table</option>
      ${a&&i`<option value=${o} disabled>${o} (deleted)</option>`}
      ${[...t].map(([l,u])=>i`<option key=${l} value=${l}>${u}</option>`)}
    </select>
  <//>`}function yi({view:e,send:t,title:o}){let n=O({name:"",table:e.library[0].table},"new place");async function a(){let r=n.values.name.trim();if(Object.hasOwn(e.places,r))return P(`${r} is a place already. Choose another name.`);await t("save_place",{name:r,table:n.values.table||null})&&n.forget()}let s=r=>n.bind("table").onInput({target:{value:r??""}});return i`<${E} onSubmit=${a}>
    <div class="pairs">
      <${y} label="New place"><input required maxlength=${M} ...${n.bind("name")} /><//>
      <${Po} label="Its table" title=${o} table=${n.values.table} onChoose=${s} />
    </div>
    <button class="button">Add place</button>
  <//>`}function wi(e,t){return t.has(e)?i`A hit now draws from <b>${t.get(e)}</b>.`:e?i`<span class="error">A hit now draws nothing: the table “${e}” was deleted.</span>`:"A hit now draws from no table, so you make up its text."}function Lo({view:e,send:t}){let o=Bt(e.library),n=Object.entries(e.places);async function a({target:s}){await t("set_place",{name:s.value||null})||(s.value=e.place??"")}return i`<${w} title="Places">
      <${y} label="Where the party is">
        <select value=${e.place??""} onChange=${a}>
          <option value="">No named place</option>
          ${n.map(([s])=>i`<option key=${s} value=${s}>${s}</option>`)}
        </select>
      <//>
      <p role="status">${wi(e.table,o)}</p>
      ${n.length>0&&i`<ul class="rows">
        ${n.map(([s,{table:r}])=>i`<li key=${s} class="row fields">
          <${Po} label=${s} title=${o} table=${r}
            onChoose=${l=>t("save_place",{name:s,table:l})} />
          <${F} label="✕" aria-label=${`Remove ${s}`} question=${`Remove the place ${s}?`}
            yes="Remove" onConfirm=${()=>t("remove_place",{name:s})} />
        </li>`)}
      </ul>`}
      <${yi} view=${e} send=${t} title=${o} />
    <//>
    <${w} title="Tables by scale">
      <p class="muted">For when the party is in no named place.</p>
      <div class="pairs tables-scales">
        ${Object.entries(vi).map(([s,r])=>i`<${Po} label=${r} title=${o}
          table=${e.scale_tables[s]} onChoose=${l=>t("choose_table",{scale:s,table:l})} />`)}
      </div>
    <//>`}var Re=340,xi=190,ki=26;function ia({plan:{drawing:e,start_mm:t,floats:o}}){let n=e.vessel.at(-1),a=Math.max(e.vessel_height,e.boat_bottom+e.boat_height),s=Math.min((Re-20)/(2*n),xi/a),r=$=>Re/2+$*s,l=$=>8+(a-$)*s,u=($,h,_)=>{let b=k=>$.map((v,I)=>`${r(k*v)},${l(_+h*I/($.length-1))}`);return[...b(-1).reverse(),...b(1)].join(" ")},c=u(e.vessel,e.vessel_height,0),p=u(e.boat,e.boat_height,e.boat_bottom),d=o?"afloat":e.swamped?"under water":"on the bottom",m=l(0)+14;return i`<svg class="plan-drawing" viewBox="0 0 ${Re} ${m+ki-6}" role="img"
    aria-label="The Vessel, filled to ${e.fill_label}, with the Boat ${d}">
    <clipPath id="plan-vessel"><polygon points=${c} /></clipPath>
    <g clip-path="url(#plan-vessel)">
      <rect class="plan-water" y=${l(e.level)} width=${Re} height=${e.level*s} />
      <path class="plan-surface" d="M0 ${l(e.level)}H${Re}" />
    </g>
    <polyline class="plan-boat ${e.swamped?"swamped":""}" points=${p} />
    <polyline class="plan-vessel" points=${c} />
    <path class="plan-fill" d="M${r(-n)} ${l(t)}H${r(n)}" />
    <path class="plan-rule" d="M${r(-n)} ${m-4}v8m0-4H${r(n)}m0-4v8" />
    <text x="10" y=${m+18}>${e.width_label} across</text>
    <text class="plan-fill-label" x=${Re-10} y=${m+18}>- - fill to ${e.fill_label}, Boat out</text>
  </svg>`}var Si=[["metric","Metric"],["inches","Inches"]],Ci={metric:{vessel:"24 \xD7 11 cm",boat:"15 \xD7 7 cm",boat_mass:"400 g",stone:"8 g",pour:"30 ml"},inches:{vessel:"9.5 \xD7 4.5 in",boat:"6 \xD7 2.75 in",boat_mass:"14 oz",stone:"0.28 oz",pour:"1 fl oz"}},Io={...is,stones:"",units:"metric"};function Ei(){let e=It("planner");return Object.fromEntries(Object.entries(Io).map(([t,o])=>[t,e?.[t]??o]))}var Ti=e=>({...e,players:Number(e.players||Io.players),resolve:Number(e.resolve||Io.resolve),stones:e.stones===""?null:Number(e.stones)});function Oi({values:e,set:t}){let o=r=>({value:e[r],onInput:({target:l})=>t({[r]:l.value})}),n=(r,l,u)=>i`<${y} label=${l}>
    <input maxlength="40" autocapitalize="off" autocomplete="off" placeholder=${Ci[e.units][r]}
      ...${u} ...${o(r)} />
  <//>`,a=(r,l,{min:u,max:c},p)=>n(r,l,{type:"number",inputmode:"numeric",min:u,max:c,placeholder:p}),s=(r,l)=>i`<${y} label=${l}>
    <select ...${o(r)}>${rs.map(u=>i`<option>${u}</option>`)}</select>
  <//>`;return i`
    <${J} label="Units" options=${Si} value=${e.units} onChoose=${r=>t({units:r})} />
    <div class="pairs">
      ${n("vessel","Vessel: rim \xD7 height",{required:!0})}${s("vessel_shape","Vessel\u2019s shape")}
      ${n("boat","Boat: rim \xD7 height",{required:!0})}${s("boat_shape","Boat\u2019s shape")}
      ${n("boat_mass","Boat\u2019s mass",{required:!0})}
      ${n("length","Wanted length",{placeholder:"40 Tests, or 3 h"})}
    </div>
    <details class="plan-more">
      <summary>Water, stones and players</summary>
      <div class="stack">
        <div class="pairs">
          ${n("stone","One stone")}${n("pour","One pour")}
          ${n("fill","Fill to",{placeholder:"by the rules"})}${a("players","Players",{min:1,...x("start_overflow","players")})}
          ${a("stones","Stones each",x("Entrant","stones"),"enough")}${n("glass","Each glass",{placeholder:"enough"})}
          ${a("resolve","Resolve Tests, %",{min:0,max:100})}
        </div>
        <${H} label="Salt water" on=${e.salt} onChange=${r=>t({salt:r})} />
        <${H} label="Touching bottom counts as sunk" on=${e.aground_sinks}
          onChange=${r=>t({aground_sinks:r})} />
      </div>
    </details>`}function Fo({view:e,send:t}){let[o,n]=g(Ei),[a,s]=g({}),r=C();S(()=>{Mo("planner",o)},[o]);async function l(h){n(r.current=h);let _=await z("/api/gm/overflow/plan",Ti(h)).then(b=>({plan:b,asked:h}),({message:b})=>({error:b}));r.current===h&&s(_)}let{plan:u,error:c,asked:p}=a,d=p!==o;function m(){let{fill:h,stone:_,pour:b,salt:k}=u.change;return l({...o,fill:h,stone:_,pour:b,salt:k,stones:"",glass:""})}async function $(){let h=Mo("bowls",u.bowls);e.overflow&&!e.overflow.ended?await t("set_bowls",{bowls:u.bowls})&&P("The gauges now count against these bowls."):P(h?"The next game will use these bowls.":"This browser stores nothing. Start the game, then press again.")}return i`<${w} title="Planner">
    <${E} onSubmit=${()=>l(o)}>
      <${Oi} values=${o} set=${h=>n(_=>({..._,...h}))} />
      <${f} type="submit" class=${d?"primary":""}>Work it out<//>
    <//>
    ${c&&i`<p class="error" role="alert">${c}</p>`}
    <div class="stack plan" aria-live="polite" hidden=${!u}>
      ${u&&i`${d&&i`<p class="muted">This is the plan from before your changes.</p>`}
        <${ia} plan=${u} />
        <dl>${u.facts.map(([h,_])=>i`<div><dt>${h}</dt><dd>${_}</dd></div>`)}</dl>
        ${u.advice.map(h=>i`<p class="plan-advice">${h}</p>`)}
        <div class="row even">
          ${u.change&&i`<${f} disabled=${d} onClick=${m}>Try the advice<//>`}
          ${u.bowls&&i`<${f} class="primary" disabled=${d} onClick=${$}>Use these bowls<//>`}
        </div>
        <p class="muted">An estimate: it takes the walls as thin, every stone and pour as alike, and no one as clumsy.</p>`}
    </div>
  <//>`}var Mi=3,Bo=e=>x("spend_points",e),Do=e=>i`<span class="captioned"><${Te} ...${e} /><small aria-hidden="true">${e.label}</small></span>`;function Ai({who:e,groups:t,limits:o,send:n,spend:a}){let{character:s}=e,r=Object.keys(e.special).filter(d=>e.special[d]).map(d=>[d,d]),l=t.map(d=>[d.group,d.name]),{least_per_move:u,most_per_move:c}=o,p=d=>m=>n(d,{character:s,...m});return i`<${B} title="More for ${e.name}">
    <${L} of=${s} submit="Ready these" onSave=${p("ready_points")} fields=${[A("amount","Points to ready",u,{min:u,max:c}),l.length&&Q("group","Into",[["","Their own pool"],...l]),W("purpose","Only for a purpose","",{required:!1,placeholder:"Damage, movement\u2026"})]} />
    <${L} of=${s} submit="Spend these" onSave=${d=>a({character:s,...d})} fields=${[A("own","Own points",0,Bo("own"),{wide:!0}),...l.length?[A("shared","Group points",0,Bo("shared")),Q("group","From",l)]:[],...r.length?[A("special","Specialised points",0,Bo("special")),Q("purpose","For",[["","No purpose"],...r])]:[],Z("roll","Roll action dice",!0)]} />
    <h3>Experience: ${e.experience}</h3>
    <${L} of=${s} submit="Award experience" onSave=${p("award_experience")}
      fields=${[A("amount","Experience earned",1,x("award_experience","amount"))]} />
    <${L} of=${s} submit="Ready experience" onSave=${p("ready_experience")} fields=${[W("aspect","Aspect","",{wide:!1,placeholder:"Skills"}),A("amount","Experience to ready",1,x("ready_experience","amount"))]} />
    ${Object.entries(e.aspects).map(([d,m])=>i`<${L} of=${s} key=${d} submit="Spend on ${d}"
        fields=${[A("amount",`${d}: ${m} readied`,m,{min:1,max:m})]}
        onSave=${({amount:$})=>p("spend_experience")({aspect:d,amount:$})} />`)}
  <//>`}function la({who:e,view:t,send:o,spend:n}){let{character:a,name:s}=e,{round:r,limits:l}=t.ready_pools,u=l.least_per_move,c=t.groups.filter($=>$.members.includes(a)),p=Object.entries(e.special).filter(([,$])=>$),d=($,h)=>i`<${U} of=${s} label=${$} disabled=${e.moved||e.points<u}
    onClick=${()=>o("ready_points",{character:a,amount:u,...h})} />`,m=($,h)=>i`<${U} of=${s} label=${$} class="spend" onClick=${()=>n({character:a,...h})} />`;return i`<li class="stack" aria-label=${s}>
    <div class="row">
      <h3 class="grow">${s}${!e.shown&&i`<small>Hidden from players</small>`}</h3>
      <${Do} kind="total" label="Total" count=${e.points} />
      <${Do} kind="ready" label="Ready" count=${e.ready} />
      ${p.map(([$,h])=>i`<${Do} kind="ready" label=${$} count=${h} />`)}
    </div>
    ${r>0&&i`<div class="row">
      ${d("Ready")}
      ${c.map($=>d(`Ready in ${$.name}`,{group:$.group}))}
      ${p.map(([$])=>d(`Ready for ${$}`,{purpose:$}))}
      ${At(Math.min(e.ready,l.spend_cap,Mi)).map($=>m(`Spend ${$}`,{own:$}))}
      ${p.map(([$])=>m(`Spend 1 on ${$}`,{purpose:$,special:1}))}
    </div>`}
    <${Ai} who=${e} groups=${c} limits=${l} send=${o} spend=${n} />
  </li>`}var Ni=yt.map(e=>[e,`${/^[aeiou]/.test(e)?"An":"A"} ${e}`]);function Ri({pool:e,spender:t,view:o,send:n,spend:a}){let{group:s}=e,r=K(o,t),l=e.asks[t],u=e.consents[t]??{},c=e.members.filter($=>$!==t),p=c.filter($=>!u[$]),d=($,h)=>n("consent",{group:s,character:$,spender:t,given:h,amount:l}),m=$=>n("ask_consent",{group:s,character:t,amount:$});return i`<div class="stack waiting" role="group" aria-label="${r}'s request">
    <div class="row">
      <b class="grow">${r} asks for ${l}</b>
      ${l<Math.min(e.ready,o.ready_pools.limits.spend_cap)&&i`<${U} of=${r} label="One more" onClick=${()=>m(l+1)} />`}
      <${U} of=${r} label="Withdraw" onClick=${()=>m(0)} />
    </div>
    ${c.map($=>i`<div class="row">
        <span class="grow">${K(o,$)}</span>
        ${[["Agrees",!0],["Refuses",!1]].map(([h,_])=>i`<${U} of=${K(o,$)} label=${h}
            aria-pressed=${u[$]===_} onClick=${()=>d($,_)} />`)}
      </div>`)}
    <div class="row even">
      ${c.length>1&&i`<${U} of=${r} label="All agree" disabled=${!p.length}
        onClick=${()=>p.forEach($=>d($,!0))} />`}
      <${U} of=${r} label="Spend ${l} from ${e.name}" class="primary" disabled=${p.length>0}
        onClick=${()=>a({character:t,group:s,shared:l})} />
    </div>
  </div>`}function ca({pool:e,view:t,send:o,spend:n}){let{group:a,name:s}=e;return i`<li class="stack" aria-label=${s}>
    <div class="row">
      <h3 class="grow">${s}<small>${e.members.map(r=>K(t,r)).join(", ")} · for the ${e.lasts}</small></h3>
      <${Te} kind="group" label="Group" count=${e.ready} />
    </div>
    <div class="row">
      ${e.members.filter(r=>e.ready&&!e.asks[r]).map(r=>i`<${U} of=${s} label="${K(t,r)} asks"
          onClick=${()=>o("ask_consent",{group:a,character:r})} />`)}
    </div>
    ${Object.keys(e.asks).map(r=>i`<${Ri} key=${r} pool=${e} spender=${r} view=${t} send=${o} spend=${n} />`)}
    <${B} title="More for ${s}">
      <${F} label="Remove the pool" class="danger" question="Remove ${s}? Its points are lost."
        yes="Remove it" onConfirm=${()=>o("remove_group_pool",{group:a})} />
    <//>
  </li>`}function ua({view:e,send:t}){function o({name:n,lasts:a,...s}){let r=e.characters.map(l=>l.character).filter(l=>s[`in ${l}`]);return r.length?t("add_group_pool",{group:me(n,e.groups,"group"),name:n,lasts:a,members:r}):void P("Tick at least one member.")}return i`<${B} title="New group pool">
    <${L} submit="Open the pool" onSave=${o} fields=${[W("name","Pool's name","",{wide:!1}),Q("lasts","Lasts for",Ni),...e.characters.map(n=>Z(`in ${n.character}`,n.name,n.side==="party"))]} />
  <//>`}var Pi=yt.filter(e=>e!=="conflict"),Li={least_per_move:"Least per move",most_per_move:"Most per move",spend_cap:"Most in one spend",per_adventure:"Points per adventure",capacity:"Capacity (0: no limit)"};function Uo({view:e,send:t}){let{round:o,limits:n}=e.ready_pools,[a,s]=Nt(e,"spend");async function r(u){let c=await t("spend_points",u),p=c?.rolls[0];if(p&&!e.characters.find(d=>d.character===u.character).shown){let d=p.faces.reduce((m,$)=>m+$);s({roll:p,text:`${K(e,u.character)}, unseen: +${d}`})}return c}let l={view:e,send:t,spend:r};return i`<${w} title="Ready Pools" class="economy" aside=${o>0&&i`<b>Round ${o}</b>`}>
    <div class="row even">
      ${o?i`<${f} key="next" class="primary" onClick=${()=>t("next_round")}>Next round<//>
            <${F} label="End the conflict" yes="End it" onConfirm=${()=>t("end_conflict")}
              question="End the conflict? Personal points go back to their totals." />`:i`<${f} key="start" class="primary" onClick=${()=>t("start_conflict")}>Start a conflict<//>`}
    </div>
    ${!e.characters.length&&i`<p class="muted">Add someone under Characters to give them a pool.</p>`}
    <ul class="rows">
      ${e.characters.map(u=>i`<${la} key=${u.character} who=${u} ...${l} />`)}
      ${e.groups.map(u=>i`<${ca} key="group ${u.group}" pool=${u} ...${l} />`)}
    </ul>
    <${Rt} latest=${a} />
    <div>
      <${ua} view=${e} send=${t} />
      <${B} title="End a scene, subplot or adventure">
        <div class="row even">
          ${Pi.map(u=>i`<${F} label="End the ${u}" yes="End it"
              question="End the ${u}? Group pools that last no longer lose their points."
              onConfirm=${()=>t("end_period",{period:u})} />`)}
        </div>
      <//>
      <${B} title="Limits">
        <${L} submit="Save the limits" onSave=${(u,c)=>t("configure_ready_pools",c)}
          fields=${Object.entries(Li).map(([u,c])=>A(u,c,n[u],x("configure_ready_pools",u)))} />
      <//>
    </div>
  <//>`}var ma=Object.keys(io),Ii={"The four actions":["Add a die when the party spends time. Several characters busy at once cost only one.","Roll when they take a risk. The dice go back in; an empty pool rolls one die.","Add and roll when a deed is both slow and rash.","Clear to end a stretch early: roll what is there, then empty the pool. A sixth die does this by itself."],Complications:["However many 1s a roll shows, it brings one Complication.","A good one is a nuisance with a price. Reveal it soon, while players can still tie it to what they did.","Leave the dice alone in fights, chases and negotiations. Pause, a house rule of ours, holds them still."],"Tension Clock":["Daily is six Watches from dawn. Delve is about an hour of close exploring.","Every roll is secret, and time is told in loose words.","Our house rules: each clock keeps its dice when you switch, and four Delve hours move the day on a Watch."],"Tension Pool and Time Pool":["The Tension Pool keeps no time. On the Time Pool a die is ten minutes, four hours or a day.","A span as long as a full pool, or longer, is one roll of six. Changing scale clears the pool.","Each clear takes a full pool's time off every effect.","Our house rule: both roll in the open."]};function Wo(){return i`<${w} title="Rules in brief">
    <table class="chances">
      <caption>The chance of a Complication, by dice rolled</caption>
      <thead><tr>${ma.map(e=>i`<th scope="col">${e}</th>`)}</tr></thead>
      <tbody><tr>${ma.map(e=>i`<td>${io[e].toFixed(1)}%</td>`)}</tr></tbody>
    </table>
    <div class="topics">
      ${Object.entries(Ii).map(([e,t],o)=>i`<details open=${o===0}>
          <summary>${e}</summary>
          <ul>${t.map(n=>i`<li>${n}</li>`)}</ul>
        </details>`)}
    </div>
    <small>The Pool, the Time Pool and the Clock are The Angry GM's.</small>
  <//>`}var Wt=30,Fi=3,Bi=12,[Di,jo,Xe,Ze,Ui,Ho]=[340,190,38,334,34,170];function Wi(e,t){let o=10**Math.floor(Math.log10((t-e)/4)),n=o*[1,2,5,10].find(s=>(t-e)/(o*s)<=4.5),a=Math.ceil(e/n);return Array.from({length:Math.floor(t/n)-a+1},(s,r)=>(a+r)*n)}function pa({kind:e,grams:t}){return e==="bump"?e:`${e} ${t<0?"\u2212":"+"}${Math.abs(t).toFixed(1)} g`}function da({points:e,marks:t,empty:o,stale:n}){if(!e.length)return i`<p class="sensor-plot blank muted">${o}</p>`;let[a,s]=e.at(-1),r=e.filter(([v])=>v>=a-Wt),l=r.map(([,v])=>v),[u,c]=[Math.min(...l),Math.max(...l)],p=Math.max(c-u,Bi)*.56,[d,m]=[(u+c)/2-p,(u+c)/2+p],$=v=>Math.max(Xe,Ze-(a-v)/Wt*(Ze-Xe)),h=v=>Ho-(v-d)/(m-d)*(Ho-Ui),_=r.map(([v,I],q)=>`${q&&v-r[q-1][0]<Fi?"L":"M"}${$(v).toFixed(1)} ${h(I).toFixed(1)}`),b=t.filter(v=>v.end_s>=a-Wt),k=[`The weight is ${s.toFixed(0)} g`,...b.map(pa)].join("; ");return i`<svg class="sensor-plot ${n?"stale":""}" viewBox="0 0 ${Di} ${jo}" role="img" aria-label=${k}>
    ${Wi(d,m).map(v=>i`<path class="grid" d="M${Xe} ${h(v)}H${Ze}" />
        <text x=${Xe-4} y=${h(v)+3} text-anchor="end">${v} g</text>`)}
    ${b.map(v=>{let[I,q]=[$(v.start_s),12+t.indexOf(v)%2*13];return i`<g class="mark ${v.kind}">
        <rect x=${I} y=${q+4} width=${Math.max($(v.end_s)-I,2)} height=${Ho-q-4} />
        <text x=${Math.min(I,Ze-38)} y=${q} text-anchor="middle">${pa(v)}</text>
      </g>`})}
    <path class="weight" d=${_.join("")} />
    <text x=${Xe} y=${jo-6}>${Wt} s ago</text>
    <text x=${Ze} y=${jo-6} text-anchor="end">${n?"last seen":"now"}</text>
  </svg>`}var qo="/api/gm/traces";function $a({recording:e,note:t,send:o}){let[n,a]=g(null);S(()=>{X(qo).then(a,()=>{})},[e]);let s=l=>ue(`${qo}/${l}`).then(a,u=>P(u.message)),r=n&&`Up to ${n.most_traces} traces of ${n.most_bytes/1e6} MB each.`;return i`<${H} label="Record a trace" hint=${r} on=${e} onChange=${l=>o("record_trace",{on:l})} />
    ${t&&i`<p class="error" role="alert">${t}</p>`}
    ${n?.traces.length>0&&i`<ul class="rows">
      ${n.traces.map(({name:l,size:u},c)=>i`<li key=${l} class="row">
          <p class="grow">${l}<small>${e&&!c?"Recording":`${Math.ceil(u/1e3)} kB`}</small></p>
          <a class="button" href="${qo}/${l}" download aria-label="Download ${l}">Download</a>
          <${F} label="Delete" aria-label="Delete ${l}" question="Delete ${l} for good?" onConfirm=${()=>s(l)} />
        </li>`)}
    </ul>`}`}var ji={off:"Off",searching:"Searching",connected:"Connected"},fa={empty:1,weighing_empty:1,loaded:2,weighing_loaded:2},Hi={points:[],marks:[],diagnostic:{}},qi=.5;function Gi(e){let[t,o]=g(Hi);return S(()=>{let n=null,a=!1,s=({since_s:u,points:c,...p})=>o(d=>{let m=c[0]?.[0]??1/0,$=u===null?[]:d.points.filter(([h])=>h>=u&&h<m);return{...p,points:[...$,...c]}});function r(){a&&!document.hidden?n??=gt("/api/gm/scale/live",{onMessage:s,probe:"/api/gm/state"}):n=void n?.close()}let l=new IntersectionObserver(u=>{a=u.at(-1).isIntersecting,r()});return l.observe(e.current),document.addEventListener("visibilitychange",r),()=>{l.disconnect(),document.removeEventListener("visibilitychange",r),n?.close()}},[]),t}function Vi({sensed:e,noise_g:t,noise_counts:o,counts_per_gram:n,load_g:a}){let s=t>qi?"may miss small stones":"quiet",r=t!=null?[`${t.toFixed(2)} g`,s]:[o!=null?`${o} counts`:"\u2026"],l=n?[`${Math.abs(n).toFixed(1)}`,n<0?"counts/g; reversed, and allowed for":"counts/g"]:[e.calibrated?"Grams":"Uncalibrated"],u=e.tray_wet?"Tray wet":e.brimming?"Brimming":"Not brimming",c={Noise:r,Cell:l,Water:[u,a!=null&&`${a} g in the Vessel`]};return i`<dl class="sensor-facts">
    ${Object.entries(c).map(([p,[d,m]])=>i`<div><dt>${p}</dt><dd>${d}${m&&i`<small>${m}</small>`}</dd></div>`)}
  </dl>`}function zi({sensed:{calibrating:e,calibrated:t},send:o}){let{values:n,bind:a}=O({grams:500});if(!e)return i`<${E} onSubmit=${()=>o("calibrate",{action:"begin",grams:Number(n.grams)})}>
      <div class="row fields">
        <${y} label="Water to calibrate with (ml)">
          <input type="number" inputmode="decimal" required ...${x("calibrate","grams")} step="any" ...${a("grams")} />
        <//>
        <${f} type="submit" class=${t?"":"primary"}>Calibrate<//>
      </div>
    <//>`;let{step:s,text:r}=e,l=u=>()=>o("calibrate",{action:u});return i`<div class="sensor-guide stack">
    ${fa[s]&&i`<small>Calibration, step ${fa[s]} of 2</small>`}
    <p role="status" class=${s==="failed"?"error":""}>${r}</p>
    <div class="row even">
      ${s!=="done"&&i`<${f} onClick=${l("cancel")}>Cancel<//>`}
      <${f} class="primary" disabled=${s.startsWith("weighing")} onClick=${l("next")}>
        ${{done:"Done",failed:"Try again"}[s]??"Next"}
      <//>
    </div>
  </div>`}function Go({view:{sensed:e},send:t}){let o=C(),{points:n,marks:a,diagnostic:s}=Gi(o),r=e.link==="connected",l=i`<span class="sensor-link ${e.link}">${ji[e.link]}</span>`,u=r&&!e.calibrated?"Calibrate to see the weight.":"No weight yet.";return i`<${w} title="Weight sensor" aside=${l}>
    <div ref=${o} class="stack">
      ${s.why&&i`<p class="muted">${s.why}</p>`}
      ${e.trouble&&i`<p class="error" role="alert">${e.trouble}</p>`}
      <${da} points=${n} marks=${a} empty=${u} stale=${!r} />
      ${r&&i`<${Vi} sensed=${e} ...${s} />`}
      <${zi} sensed=${e} send=${t} />
      <${$a} recording=${e.recording} note=${s.trace_note} send=${t} />
    </div>
  <//>`}var Ki=[["off","Off"],["faces","Ask the faces"],["any_one","Ask \u201Cany 1?\u201D"]],Yi=[["roll_twice","Roll twice","When Add and roll puts in the sixth die"],["show_torch","Show the torch on Delve","Turn it off outdoors"],["delve_moves_day","Delving moves the day on","One Watch for every four hours"]];function Vo({view:e,send:t}){return i`<${w} title="House rules">
    <${J} label="Real dice" options=${Ki} value=${e.options.real_dice}
      onChoose=${o=>o!==e.options.real_dice&&t("configure",{real_dice:o})} />
    ${Yi.map(([o,n,a])=>i`<${H} label=${n} hint=${a} on=${e.options[o]}
        onChange=${s=>t("configure",{[o]:s})} />`)}
    <${H} label="Ready Pools" hint="Points are readied before they are spent" on=${e.ready_pools.on}
      onChange=${o=>t("configure_ready_pools",{on:o})} />
    <${H} label="Party Tension" hint="Setbacks buy interludes, lucky breaks and plots" on=${e.party.on}
      onChange=${o=>t("configure_party_tension",{on:o})} />
  <//>`}var ha=x("Row","low"),Ht=x("RandomTable","rows").max,_e=Object.keys(xe),Pe=(e,t)=>ns[e.tiers][t]??"",Ji=e=>/^-?\d+$/.test(e)&&e>=ha.min&&e<=ha.max,Xi=e=>_e.find(t=>xe[t].includes(Number(e))),jt=(e,t=null)=>({text:"",low:String(e),high:"",tier:t});function zo(e){let t=e==="simple"?_e.map(o=>jt("",o)):Object.values(xe).flat().sort((o,n)=>o-n).map(o=>jt(o));return{name:"",formula:wt[0],kind:e,tiers:"severity",rows:t}}function _a(e){let t=({text:o,low:n,high:a,tier:s})=>e.kind==="simple"?{text:o,tier:s,low:"",high:""}:{text:o,tier:null,low:String(n),high:a===n?"":String(a)};return{...e,rows:e.rows.map(t)}}function Ko(e){let t=e.rows.map(({text:o,low:n,high:a,tier:s},r)=>{if(e.kind==="simple")return{text:o,tier:s};let l=[n,a||n];if(!l.every(Ji))throw new Error(`Row ${r+1} needs a whole number, up to a million, as its total.`);return{text:o,low:Number(l[0]),high:Number(l[1])}});return{...e,name:e.name.trim()||"Unnamed table",rows:t}}function ba(e,t){if(t==="simple"){let a=e.rows.map(s=>({...s,tier:s.tier??Xi(s.low)??_e[0]}));return{...e,kind:t,rows:a}}let o=Object.fromEntries(_e.map(a=>[a,0])),n=a=>String(xe[a][o[a]++%xe[a].length]);return{...e,kind:t,rows:e.rows.map(a=>({...a,low:a.low||n(a.tier)}))}}function ga({kind:e,rows:t}){let o=t.at(-1);return e==="simple"?jt("",o.tier):jt(Number(o.high||o.low)+1)}var qt=25,va=e=>Math.floor(e/qt);function Zi(e){return e===0?"never":e<.01?"<0.01%":`${e.toFixed(e<1?2:1)}%`}function Qi({draft:e,at:t,found:o,fixed:n,onChange:a,onRemove:s}){let r=e.rows[t],l=m=>`Row ${t+1} ${m}`,u=m=>$=>a({...r,[m]:$.target.value}),c=e.kind==="simple",p=o?.tiers[t];return i`<li data-row=${t}>
    <div class="tables-totals">${(()=>{if(n)return i`<b>${c?Pe(e,r.tier):r.low}${r.high&&`\u2013${r.high}`}</b>`;if(c)return i`<select aria-label=${l("tier")} value=${r.tier} onChange=${u("tier")}>
        ${_e.map($=>i`<option value=${$}>${Pe(e,$)}</option>`)}
      </select>`;let m=$=>a({...r,low:$.target.value,tier:null});return i`<input type="number" aria-label=${l("from")} value=${r.low} onInput=${m} />
      <span aria-hidden="true">–</span>
      <input type="number" aria-label=${l("to")} value=${r.high} placeholder=${r.low}
        onInput=${u("high")} />`})()}</div>
    <p class="tables-odds" data-tier=${_e.find(m=>Pe(e,m)===p)}>
      ${o&&i`<span>${Zi(o.odds[t])}</span> <small>${!c&&p}</small>`}
    </p>
    ${n?i`<p class="tables-text">${r.text}</p>`:i`<textarea class="tables-text" rows="2" ...${x("Row","text")} aria-label=${l("text")}
            placeholder=${`Row ${t+1}: what goes wrong?`} value=${r.text} onInput=${u("text")} />
          <button type="button" class="button" aria-label=${`Remove row ${t+1}`}
            disabled=${e.rows.length===1} onClick=${s}>✕</button>`}
  </li>`}function ya({draft:e,found:t,fixed:o,page:n=0,removed:a,onChange:s}){let r=C(),l=Ne(r),{rows:u}=e,c=(_,b,...k)=>[...u.slice(0,_),...k,...u.slice(_+b)],p=(_,b)=>{l(`[data-row="${_}"] textarea`),s({rows:c(_,0,b),page:va(_),removed:null})},d=_=>{l(".tables-restore");let b=va(u.length-2);s({rows:c(_,1),page:Math.min(n,b),removed:{at:_,row:u[_]}})},m=n*qt,$=_=>i`<${Ut} count=${u.length} size=${qt} page=${n} onPage=${_} />`,h=u.slice(m,m+qt).map((_,b)=>{let k=m+b;return i`<${Qi} key=${k} ...${{draft:e,at:k,found:t,fixed:o}} onRemove=${()=>d(k)}
      onChange=${v=>s({rows:c(k,1,v)})} />`});if(a&&!o){let _=Math.max(0,Math.min(a.at-m,h.length));h.splice(_,0,i`<li key="removed"><button type="button" class="button tables-restore"
      onClick=${()=>p(a.at,a.row)}>Put the removed row back</button></li>`)}return i`<div class="stack" ref=${r}>
    ${$(_=>s({page:_}))}
    <ol class="tables-rows ${o?"fixed":""}" aria-label="Rows">${h}</ol>
    ${$(_=>{l(".tables-pager select"),s({page:_})})}
    ${!o&&i`<button type="button" class="button" disabled=${u.length>=Ht}
      onClick=${()=>p(u.length,ga(e))}>Add a row</button>`}
  </div>`}var el=250,wa=" (copy)",tl=[["simple","Simple"],["advanced","Advanced"]],ol=[["severity","Severity"],["rarity","Rarity"]],xa=e=>({...e,name:"",rows:e.rows.map(t=>({...t,text:""}))});function nl(e,t){let o=ne(()=>JSON.stringify(xa(e)),[e]),[n,a]=g(t?{shape:o,found:t}:{}),s=C(Promise.resolve());return S(()=>{if(o===n.shape)return;let r=!0;async function l(){if(r)try{let c=await z(`${he}/odds`,JSON.stringify(Ko(xa(e))));r&&a({shape:o,found:c})}catch(c){r&&a({problem:c.message})}}let u=setTimeout(()=>s.current=s.current.then(l),el);return()=>{r=!1,clearTimeout(u)}},[o]),{...n,stale:o!==n.shape}}function sl({draft:e,edit:t}){let o=a=>({value:e[a],onInput:s=>t({[a]:s.target.value})}),n=a=>a!==e.kind&&t(ba(e,a));return i`<div class="tables-settings">
    <${y} label="Table name"><input maxlength=${M} ...${o("name")} /><//>
    <div class="row fields">
      <${y} label="Dice">
        <input ...${x("RandomTable","formula")} autocapitalize="off" spellcheck=${!1} ...${o("formula")} />
      <//>
      ${wt.map(a=>i`<${f} onClick=${()=>t({formula:a})}>${a}<//>`)}
    </div>
    <${J} label="Kind" options=${tl} value=${e.kind} onChoose=${n} />
    <${J} label="Tiers named by" options=${ol} value=${e.tiers}
      onChoose=${a=>t({tiers:a})} />
  </div>`}function ka({view:e,workspace:t,examined:o,update:n,onClose:a}){let{draft:s,saved:r,fixed:l,edited:u,page:c,removed:p}=t,{found:d,problem:m,stale:$}=nl(s,o),h=Me(),_=e.library.some(G=>G.table===r),b=G=>n(pe=>({draft:{...pe.draft,...G},edited:!0}));function k({rows:G,...pe}){G&&b({rows:G}),n(()=>pe)}let v=()=>h.run(async()=>{if(!s.name.trim())throw new Error("Give the table a name, then save it.");let G=Ko(s),{keys:pe}=await(r?bt(Oe(r),JSON.stringify(G)):z(he,JSON.stringify({tables:[G]})));n(Na=>({saved:pe[0],edited:Na.draft!==s}))});function I(){b({name:[...s.name].slice(0,M-wa.length).join("")+wa}),n(()=>({saved:null,fixed:!1}))}let q=()=>h.run(async()=>{await ue(Oe(r)),P(`Deleted ${s.name}.`),a()}),ee=u?i`<${F} label="Back" question="Throw away your unsaved changes?" yes="Throw away" onConfirm=${a} />`:i`<${f} onClick=${a}>Back<//>`,re=(G,pe)=>i`<a class="button" download href=${`${Oe(r)}/export.${G}`}>${pe}</a>`,be=[...Object.values(e.scale_tables),...Object.values(e.places).map(G=>G.table)].includes(r)?" A place or scale still draws from it.":"",te=d?.warnings??[],Y=s.rows.filter(G=>!G.text.trim()).length,ie=[h.busy?"Working\u2026":u||!r?"Not saved yet":"Saved",m?"no odds":te.length>0&&j(te.length,"warning"),Y>0&&j(Y,"blank row")];return i`<${w} title=${s.name.trim()||"New table"} aside=${ee} class=${$?"tables-stale":""}>
    ${l?i`<p class="muted">Built in, and rolled on ${s.formula}. Copy it to make it your own.</p>`:i`<${sl} draft=${s} edit=${b} />`}
    <${ya} ...${{draft:s,fixed:l,page:c,removed:p}} onChange=${k}
      found=${d?.odds.length===s.rows.length?d:null} />
    <${Dt} warnings=${te} />
    ${_&&i`<div class="row even">
      ${!u&&re("csv","Export CSV")} ${!u&&re("md","Export Markdown")}
      ${!l&&i`<${f} onClick=${I}>Copy<//>
        <${F} label="Delete" class="danger" onConfirm=${q}
          question=${`Delete ${s.name}? Undo cannot bring it back.${be}`} />`}
    </div>`}
    <div class="tables-bar">
      <div class="grow">
        <p role="status">${l?"Built in":ie.filter(Boolean).join(" \xB7 ")}</p>
        <${Ae} text=${h.problem??m} />
        ${!h.problem&&te.length>0&&i`<small aria-hidden="true">${te[0]}</small>`}
      </div>
      <${f} class="primary" onClick=${l?I:v}>${l?"Copy":"Save table"}<//>
    </div>
  <//>`}var Sa=co/2**20,Yo=25,al=e=>new Blob(["\uFEFF",e]);function rl({table:e,at:t,startOpen:o,onChange:n}){let[a,s]=g(0),[r,l]=g(o),u=({low:c,high:p,tier:d})=>e.kind==="simple"?Pe(e,d):c===p?c:`${c}\u2013${p}`;return i`<li>
    <div class="row fields">
      <label class="tables-keep">
        <input type="checkbox" aria-label=${`Keep table ${t+1}`} checked=${!e.left}
          onChange=${c=>n({left:!c.target.checked})} />
      </label>
      <input aria-label=${`Name of table ${t+1}`} maxlength=${M} value=${e.name}
        onInput=${c=>n({name:c.target.value})} />
    </div>
    <details open=${r} onToggle=${c=>l(c.target.open)}>
      <summary>${j(e.rows.length,"row")} on ${e.formula}</summary>
      ${r&&i`<div class="stack">
        <${Ut} count=${e.rows.length} size=${Yo} page=${a} onPage=${s} />
        <dl class="tables-preview">
          ${e.rows.slice(a*Yo,(a+1)*Yo).map(c=>i`<dt>${u(c)}</dt><dd>${c.text}</dd>`)}
        </dl>
      </div>`}
    </details>
  </li>`}function Ca({workspace:{pasted:e,reading:t},update:o,onClose:n}){let a=Me(),s=C(),r=Ne(s),l=t?.tables.filter(b=>!b.left)??[],u=b=>a.run(async()=>{if(b.size>co)throw new Error(`That is over ${Sa} MB. Split it into smaller files.`);let k=await z(`${he}/preview?${new URLSearchParams({name:b.name??""})}`,b);o(()=>({reading:k}))});async function c({target:b}){b.files[0]&&await u(b.files[0]),b.value=""}let p=b=>k=>o(({reading:v})=>({reading:{...v,tables:v.tables.map((I,q)=>q===b?{...I,...k}:I)}})),d=()=>a.run(async()=>{let b=l.map(({left:k,...v})=>({...v,name:v.name.trim()}));if(b.some(k=>!k.name))throw new Error("Give each table a name, then save.");await z(he,JSON.stringify({tables:b})),P(`Saved ${j(b.length,"table")}.`),n()});function m(){if(!t)return n();r("textarea"),o(()=>({reading:null}))}let $=()=>i`
    <p class="muted">
      Foundry VTT, Roll20, Markdown, CSV, TSV or a plain list, up to ${Sa} MB and ${j(Ht,"row")}.
      You see what was read before anything is saved.
    </p>
    <${y} label="Upload a file"><input type="file" onChange=${c} /><//>
    <${y} label="Or paste a table">
      <textarea rows="8" value=${e} onInput=${({target:{value:b}})=>o(()=>({pasted:b}))} />
    <//>`,h=()=>i`
    <${Dt} warnings=${t.warnings} />
    <ul class="rows">
      ${t.tables.map((b,k)=>i`<${rl} key=${k} table=${b} at=${k}
        startOpen=${t.tables.length===1} onChange=${p(k)} />`)}
    </ul>`,_=t&&`${j(t.tables.length,"table")}, ${j(t.warnings.length,"warning")}`;return i`<div ref=${s}>
    <${w} title=${t?"Preview":"Import"} aside=${i`<${f} onClick=${m}>Back<//>`}>
      <div class="stack">${t?h():$()}</div>
      <div class="tables-bar">
        <div class="grow">
          <p role="status">${a.busy?"Working\u2026":_}</p>
          <${Ae} text=${a.problem} />
        </div>
        <${f} class="primary" disabled=${t?l.length===0:!e.trim()}
          onClick=${t?d:()=>u(al(e))}>
          ${t?`Save ${j(l.length,"table")}`:"Preview"}
        <//>
      </div>
    <//>
  </div>`}function il({view:e,onOpen:t}){let o=Me(),n=Bt(e.library),a=s=>o.run(async()=>{let{table:r,examination:l}=await jn(Oe(s.table));t({saved:s.table,fixed:s.built_in,draft:_a(r)},l)});return i`<${w} title="Complication tables">
    <ul class="rows tables-library" aria-busy=${!!o.busy}>
      ${e.library.map(s=>i`<li key=${s.table}>
          <button type="button" onClick=${()=>a(s)}>
            <span class="grow">
              <b>${n.get(s.table)}</b>
              <small>${s.formula} · ${j(s.rows,"row")}${s.built_in&&" \xB7 built in"}</small>
            </span>
            ${s.table===e.table&&i`<span class="tables-mark">In use</span>`}
          </button>
        </li>`)}
    </ul>
    <${Ae} text=${o.problem} />
    <div class="row even">
      <${f} onClick=${()=>t({draft:zo("simple")})}>New simple table<//>
      <${f} onClick=${()=>t({draft:zo("advanced")})}>New advanced table<//>
      <${f} onClick=${()=>t({pasted:""})}>Import<//>
    </div>
    <small>A simple table lists entries by tier. An advanced one has a row for each total.</small>
  <//>`}function Gt({view:e}){let[t,o]=ra("tables",null),n=C(),a=C(),s=Ne(n);function r(u,c){a.current=c,s(".card-head button, .tables-library button"),o(u)}let l={workspace:t,update:u=>o(c=>c&&{...c,...u(c)}),onClose:()=>r(null)};return i`<div class="tables" ref=${n}>
    ${!t&&i`<${il} view=${e} onOpen=${r} />`}
    ${t?.draft&&i`<${ka} view=${e} examined=${a.current} ...${l} />`}
    ${t&&!t.draft&&i`<${Ca} ...${l} />`}
  </div>`}Gt.belongsToTheBox=!0;var Ea=(e,t)=>JSON.stringify(e)===JSON.stringify(t);function Jo({view:e,send:t}){let o=O({...Se("Watch",e.watches.names),word:e.watches.word},"Watch names"),n=O({name:""},"region"),[a,s]=g(null),r=Object.entries(e.watch_sets);async function l(){let d={watch_names:Ce("Watch",o.values),watch_word:o.values.word.trim()},m=await t("configure",d);return m&&o.forget(),m}async function u(d){o.edited&&!await l()||await t("save_watch_set",{name:d})&&(n.forget(),P(`Kept these names for ${d}.`))}function c(){let d=n.values.name.trim(),m=new Map(r).get(d);if(!m||!o.edited&&Ea(m,e.watches))return u(d);let $=`${d} has names already: ${m.names.join(", ")}. Replace them?`;return s({question:$,yes:"Replace",onYes:()=>u(d)})}function p(d){let m=async()=>await t("use_watch_set",{name:d})&&o.forget();return o.edited?s({question:`Throw away the names that you typed, and use those of ${d}?`,yes:"Throw away",onYes:m}):m()}return i`<${w} title="Watches">
    <${E} onSubmit=${l}>
      <${Ot} kind="Watch" form=${o} />
      <div class="row fields">
        <${y} label="The word for one"><input required maxlength=${M} ...${o.bind("word")} /><//>
        <${f} type="submit" class=${o.edited?"primary":""} disabled=${!o.edited}>Save names<//>
      </div>
    <//>
    ${r.length>0&&i`<ul class="rows">
      ${r.map(([d,m])=>i`<li key=${d} class="row">
          <p class="grow"><b>${d}</b><small>${m.names.join(", ")}</small></p>
          <${f} aria-label="Use ${d}" disabled=${Ea(m,e.watches)} onClick=${()=>p(d)}>Use<//>
          <${f} aria-label="Remove ${d}" onClick=${()=>t("remove_watch_set",{name:d})}>Remove<//>
        </li>`)}
    </ul>`}
    <${E} class="row fields" onSubmit=${c}>
      <${y} label="Keep these names for a region">
        <input required maxlength=${M} placeholder="The Salt Coast" ...${n.bind("name")} />
      <//>
      <${f} type="submit">Keep<//>
    <//>
    ${a&&i`<${je} ...${a} onClose=${()=>s(null)} />`}
  <//>`}var N=(e,t)=>({Card:e,when:t}),Le=e=>e.mode==="overflow",Vt=e=>!Le(e),Oa=e=>Le(e)&&e.overflow?.ended===!1,ll=e=>Le(e)&&!Oa(e),Ta=e=>e.ready_pools.on,Xo=e=>e.party.on,Ma=[{id:"play",title:"Play",waiting:e=>e.pending.length+(e.awaiting?1:0),icon:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",columns:[[N(wo,Vt),N(ho,Vt),N(Eo,Le)],[N(Oo,Oa),N(Ao,ll),N(Ft,Vt)],[N(Ft,Le),N(Ro,Vt),N(So)]]},{id:"bowls",title:"Bowls",when:Le,icon:"M3 9h18c0 6-4 10-9 10S3 15 3 9M5 13.5c2.5-1.5 4.5 1.5 7 0s4.5 1.5 7 0M12 4.5h.1",columns:[[N(Go)],[N(Fo)]]},{id:"party",title:"Party",when:e=>Ta(e)||Xo(e),waiting:e=>e.claims.length+(Xo(e)?Object.keys(e.party.asks).length:0),icon:"M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 20c0-8 12-8 12 0M15.5 5.2a3 3 0 0 1 0 5.6M17.5 14.5c2 .8 3.5 2.5 3.5 5.5",columns:[[N(Uo,Ta)],[N(No,Xo)],[N(yo)]]},{id:"world",title:"World",icon:"M6 3h12M6 21h12M7.5 3c0 6 4.5 6 4.5 9s-4.5 3-4.5 9M16.5 3c0 6-4.5 6-4.5 9s4.5 3 4.5 9",columns:[[N(xo)],[N(Jo)],[N(bo)]]},{id:"tables",title:"Tables",icon:"M4 5h16v14H4zM4 10h16M4 14.5h16M9 5v14",columns:[[N(Gt)],[N(Lo)]]},{id:"log",title:"Log",icon:"M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v13",columns:[[N(ko)]]},{id:"more",title:"More",icon:"M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4",columns:[[N(Vo),N(_o)],[N(go),N(Tt),N(Pt)],[N(Wo)]]}];var Aa=(e,t)=>e.filter(o=>o.when?.(t)??!0);function cl(){let[e,t]=g(location.hash);return S(()=>{let o=()=>{t(location.hash),scrollTo(0,0)};return t(location.hash),addEventListener("hashchange",o),()=>removeEventListener("hashchange",o)},[]),e.slice(1)}function ul({children:e}){let[t]=An(o=>console.error(o));return t?i`<div class="card row">
    <p class="grow">This part of the console did not load.</p>
    <${f} onClick=${()=>location.reload()}>Reload<//>
  </div>`:e}function ml({tab:e,shown:t,view:o,send:n}){let a=C(null);t&&(a.current=o);let s=a.current;if(!s)return null;let r=({Card:l})=>i`<${ul} key=${l}>
    <${l} key=${l.belongsToTheBox??s.campaign_id} view=${s} send=${n} />
  <//>`;return i`<div class="tab tab-${e.id}" hidden=${!t}>
    ${e.columns.map(l=>i`<div class="column">${Aa(l,s).map(r)}</div>`)}
  </div>`}function pl({tabs:e,current:t,view:o}){return i`<nav class="tab-bar" aria-label="Console">
    ${e.map(n=>i`<a href="#${n.id}" aria-current=${n===t?"page":void 0}>
        <${He} path=${n.icon} />${n.title}
        ${n!==t&&n.waiting?.(o)>0&&i`<b class="badge">${n.waiting(o)}<span class="spoken"> waiting</span></b>`}
      </a>`)}
  </nav>`}function dl({view:e,status:t}){let[o,n]=g("");return i`<div class="banners" role="alert">
    ${t==="offline"&&i`<p class="banner"><b>Offline.</b> Reconnecting to the box. Its buttons still work.</p>`}
    ${e?.saved===!1&&i`<p class="banner">
      <b>Not saved.</b> The box cannot write to its storage. Play on, leave it switched on, and
      download a backup from <a href="#more">More</a>.
    </p>`}
    ${e?.notice&&e.notice!==o&&i`<div class="banner row">
      <p class="grow">${e.notice}</p>
      <${f} onClick=${()=>n(e.notice)}>OK<//>
    </div>`}
  </div>`}function $l(){let{view:e,status:t,send:o,reopen:n}=Yn(),a=cl();if(t==="unpaired")return i`<main class="unpaired"><${mo} onPaired=${n} /></main>`;e&&Fn(e);let s=e?Aa(Ma,e):[],r=s.find(l=>l.id===a)??s[0];return i`<div class="console ${t}">
    <header class="masthead">
      <h1>${e?.campaign??"Tension Clock"}</h1>
      ${e&&i`<${pl} tabs=${s} current=${r} view=${e} />`}
      <p class="link-state">${{live:"Live",offline:"Offline"}[t]??"Connecting"}</p>
    </header>
    <main>
      <${dl} view=${e} status=${t} />
      ${s.map(l=>i`<${ml} key=${l.id} tab=${l} shown=${l===r} view=${e} send=${o} />`)}
      ${e&&i`<${cs} view=${e} send=${o} />`}
      <p class="spoken" aria-live="polite">${e&&`${In(e)} ${$t(e)}`}</p>
    </main>
  </div>`}en();vn(i`<${$l} /><${Un} />`,document.getElementById("app"));
